#include "tests/app/TestWindow.h"

#include <QFileDialog>
#include <QLineEdit>

namespace parlor {

TestWindow::TestWindow(const QString& page, const std::function<void(Profile&)>& prepare) {
    QDir(m_folder.path()).mkdir("profile");
    m_program = std::make_unique<Program>(filePath("profile"), 1, m_system);
    profile().settings().set<bool>({"window/animated"}, false);
    profile().settings().set<bool>({"sound/muted"}, true);
    if (prepare)
        prepare(profile());
    start(page);
}

void TestWindow::restart(const QString& page) {
    m_program.reset();
    m_program = std::make_unique<Program>(filePath("profile"), 2, m_system);
    start(page);
}

void TestWindow::restartOverCopyOf(const QDir& folder) {
    m_program.reset();
    QDir(filePath("profile")).removeRecursively();
    QDir(m_folder.path()).mkdir("profile");
    for (const QFileInfo& file : folder.entryInfoList(QDir::Files))
        writeFile(filePath("profile/" + file.fileName()), readFile(file.filePath()));
    restart();
}

QString TestWindow::text(const QString& name) const {
    const QWidget* widget = shown(name);
    return widget ? widget->property("text").toString() : QString();
}

void TestWindow::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    settle();
    QTest::keyClick(static_cast<QWidget*>(nullptr), key, modifiers);
    settle();
}

void TestWindow::type(const QString& text) {
    for (const QChar letter : text) {
        settle();
        QTest::sendKeyEvent(QTest::Click, static_cast<QWidget*>(nullptr),
                            static_cast<Qt::Key>(letter.toUpper().unicode()), QString(letter), Qt::NoModifier);
    }
    settle();
}

void TestWindow::click(const QString& name) {
    settle();
    QWidget* widget = shown(name);
    QVERIFY2(widget && widget->isEnabled(), qPrintable("Cannot click " + name));
    // Near the left edge, where a check box has its box.
    QTest::mouseClick(widget, Qt::LeftButton, {}, {8, widget->height() / 2});
    settle();
}

void TestWindow::fill(const QString& name, const QString& text) {
    settle();
    QWidget* field = shown(name);
    QVERIFY2(field && field->isEnabled(), qPrintable("Cannot type in " + name));
    field->setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_Backspace);
    type(text);
}

void TestWindow::trigger(const QString& name) {
    settle();
    auto* action = window().findChild<QAction*>(name);
    for (const QMenu* menu : window().findChildren<QMenu*>()) {
        for (QAction* listed : menu->actions())
            action = listed->objectName() == name ? listed : action;
    }
    QVERIFY2(action && action->isEnabled(), qPrintable("Cannot choose " + name));
    action->trigger();
    settle();
}

void TestWindow::chooseFile(const QString& path) {
    settle();
    auto* dialog = shown<QFileDialog>();
    QVERIFY(dialog);
    // Its own question would wait in a nested event loop.
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(dialog)->accept();
    settle();
}

void TestWindow::settle() {
    QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QWidget* front = QApplication::activeModalWidget();
    if (!front) {
        QWidget* active = QApplication::activeWindow();
        front = active && active->isVisible() ? active : &window();
    }
    if (front->isVisible() && QApplication::activeWindow() != front)
        front->activateWindow();
    QApplication::processEvents();
}

QWidget* TestWindow::findShown(const QString& name, const QMetaObject& type) const {
    for (QWidget* widget : window().findChildren<QWidget*>()) {
        if (widget->isVisible() && type.cast(widget) && (name.isEmpty() || widget->objectName() == name))
            return widget;
    }
    return nullptr;
}

void TestWindow::start(const QString& page) {
    m_program->start(page);
    // The offscreen platform's screen is smaller than most real ones.
    window().resize(1180, 760);
    window().show();
    QVERIFY(QTest::qWaitForWindowActive(&window()));
    settle();
}

} // namespace parlor
