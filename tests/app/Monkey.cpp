#include "tests/app/Monkey.h"

#include "tests/support/TestSupport.h"
#include "views/common/Page.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QThread>
#include <QTimer>
#include <QWindow>

namespace parlor {

namespace {

constexpr std::array controlKeys{Qt::Key_Return, Qt::Key_Return, Qt::Key_Return, Qt::Key_Space,    Qt::Key_Tab,
                                 Qt::Key_Escape, Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,       Qt::Key_Down,
                                 Qt::Key_Home,   Qt::Key_End,    Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Backspace,
                                 Qt::Key_Delete, Qt::Key_Plus,   Qt::Key_Minus};
constexpr std::array fileNames{"tree.txt", "hands.txt", "broken.txt", "new", "missing/new.txt"};

bool holdsNoWidget(const QWidget& widget) {
    return std::ranges::none_of(widget.children(), &QObject::isWidgetType);
}

} // namespace

Monkey::Monkey(std::uint64_t seed) : m_random(seed) {
    QDir(m_folder.path()).mkdir("profile");
    writeFile(m_folder.filePath("tree.txt"), "Q:\nIs it <b>%2</b>?\nA:\ncat\nA:\ncar\n");
    writeFile(m_folder.filePath("hands.txt"), "As Ks Qs Js Ts\n2c 2d 5h 9s Kd\nnot a hand\n");
    writeFile(m_folder.filePath("broken.txt"), "Q:\n\xff");
    start();
}

void Monkey::run(int steps) {
    m_stepsLeft = steps;
    QEventLoop loop;
    connect(this, &Monkey::finished, &loop, &QEventLoop::quit);
    // A tool button holds the step that opened its menu in an event loop of its own, until the menu closes.
    QTimer inMenu;
    connect(&inMenu, &QTimer::timeout, this, [this] {
        if (QWidget* menu = QApplication::activePopupWidget(); menu && QThread::currentThread()->loopLevel() > 1)
            useMouse(*menu);
    });
    inMenu.start(20);
    QTimer::singleShot(0, this, &Monkey::step);
    loop.exec();
}

void Monkey::step() {
    if (m_stepsLeft-- == 0) {
        emit finished();
        return;
    }
    activateAWindow();
    if (!m_program->window().isVisible())
        start();
    QWidget* window = frontWindow();
    // A print dialog leads to real printers, and waits for a person in event loops of its own.
    if (auto* print = window->findChild<QWidget*>("printNow"))
        print->setEnabled(false);
    m_pagesSeen.insert(m_program->window().currentPage()->metaObject()->className());
    if (qobject_cast<QFileDialog*>(window))
        answerFileDialog(*window);
    else if (m_random.chance(0.6))
        pressKey(*window);
    else
        useMouse(*window);
    // Now and then, time for opponents and animations to move.
    QTimer::singleShot(m_random.chance(0.01) ? 150 : 0, this, &Monkey::step);
}

void Monkey::start() {
    m_program.reset();
    m_program = std::make_unique<Program>(m_folder.filePath("profile"), m_random.next(),
                                          QLocale(QLocale::English, QLocale::UnitedStates));
    m_program->start({});
    m_program->window().show();
}

QWidget* Monkey::frontWindow() {
    for (QWidget* window :
         {QApplication::activePopupWidget(), QApplication::activeModalWidget(), QApplication::activeWindow()}) {
        if (window && window->isVisible())
            return window;
    }
    return &m_program->window();
}

/// As a window manager would; the focus has arrived before the next key does.
void Monkey::activateAWindow() {
    if (QApplication::activePopupWidget())
        return;
    const bool leavesHelp = !QApplication::activeModalWidget() && m_random.chance(0.2);
    QWidget* window = leavesHelp ? &m_program->window() : frontWindow();
    if (QApplication::activeWindow() != window)
        window->activateWindow();
    QApplication::processEvents();
}

/// Random keys in a file dialog could overwrite or delete anything.
void Monkey::answerFileDialog(QWidget& dialog) {
    auto& files = static_cast<QFileDialog&>(dialog);
    const QString path = m_folder.filePath(m_random.pick(fileNames));
    // For these, Qt's dialog would wait for an answer of its own in a nested event loop.
    const bool isRefused = files.acceptMode() == QFileDialog::AcceptOpen && !QFile::exists(path);
    files.setOption(QFileDialog::DontConfirmOverwrite);
    files.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    if (!isRefused && m_random.chance(0.8))
        static_cast<QDialog&>(files).accept();
    if (files.isVisible())
        files.reject();
}

void Monkey::pressKey(QWidget& window) {
    const auto from = [this](Qt::Key first, int count) { return static_cast<Qt::Key>(first + m_random.below(count)); };
    QWidget* target = window.focusWidget() ? window.focusWidget() : &window;
    const auto press = [target](Qt::Key key, Qt::KeyboardModifiers held = {}) { QTest::keyClick(target, key, held); };
    const auto type = [target](Qt::Key key) {
        QTest::sendKeyEvent(QTest::Click, target, key, QChar(static_cast<char16_t>(key)).toLower(), {});
    };
    const int roll = m_random.below(100);
    if (roll < 36)
        press(m_random.pick(controlKeys), m_random.chance(0.1) ? Qt::ShiftModifier : Qt::NoModifier);
    else if (roll < 60)
        type(from(Qt::Key_0, 10));
    else if (roll < 82)
        type(from(Qt::Key_A, 26));
    else if (roll < 91)
        press(from(Qt::Key_A, 26), Qt::ControlModifier | (m_random.chance(0.2) ? Qt::ShiftModifier : Qt::NoModifier));
    else if (roll < 95)
        press(from(Qt::Key_A, 26), Qt::AltModifier);
    else if (roll < 98)
        press(from(Qt::Key_F1, 6));
    else
        press(from(Qt::Key_1, 8), Qt::ControlModifier);
}

void Monkey::useMouse(QWidget& window) {
    QWindow* handle = window.windowHandle();
    const QPoint point = pointIn(window);
    const int roll = m_random.below(100);
    // A control may be scrolled out of sight.
    if (!QRect({}, handle->size()).contains(point))
        return;
    if (roll < 78) {
        QTest::mouseClick(handle, Qt::LeftButton, {}, point);
    } else if (roll < 85) {
        QTest::mouseDClick(handle, Qt::LeftButton, {}, point);
    } else if (roll < 90) {
        QTest::mouseClick(handle, Qt::RightButton, {}, point);
    } else if (roll < 99) {
        QTest::mouseMove(handle, point);
    } else if (&window == &m_program->window()) {
        const int width = 900 + m_random.below(500);
        window.resize(width, 600 + m_random.below(300));
    }
}

/// Each control is as likely as any other, however small.
QPoint Monkey::pointIn(QWidget& window) {
    QWidgetList targets{&window};
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->window() == &window && widget->isVisible() && widget->isEnabled() && !widget->size().isEmpty() &&
            !widget->inherits("QLabel") && holdsNoWidget(*widget))
            targets.append(widget);
    }
    const QWidget* target = m_random.pick(targets);
    const int x = m_random.below(target->width());
    return target->mapTo(&window, QPoint(x, m_random.below(target->height())));
}

} // namespace parlor
