#include "views/common/DigitKeys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QMenuBar>

#include <algorithm>
#include <array>

namespace parlor {

namespace {

std::optional<int> digitByPlace(const QKeyEvent& event) {
    // Each system's codes for the places of 0 to 9, which no layout changes.
#if defined(Q_OS_MACOS)
    constexpr std::array<quint32, 10> places{29, 18, 19, 20, 21, 23, 22, 26, 28, 25};
    const quint32 place = event.nativeVirtualKey();
#elif defined(Q_OS_WIN)
    constexpr std::array<quint32, 10> places{'0', '1', '2', '3', '4', '5', '6', '7', '8', '9'};
    const quint32 place = event.nativeVirtualKey();
#else
    constexpr std::array<quint32, 10> places{19, 10, 11, 12, 13, 14, 15, 16, 17, 18};
    const quint32 place = event.nativeScanCode();
#endif
    const auto digit = static_cast<int>(std::ranges::find(places, place) - places.begin());
    return digit < std::ssize(places) ? std::optional(digit) : std::nullopt;
}

QAction* commandFor(QKeyCombination keys, const QWidget& menu) {
    for (QAction* action : menu.actions()) {
        if (!action->isEnabled())
            continue;
        if (action->shortcut() == QKeySequence(keys))
            return action;
        if (QAction* within = action->menu() ? commandFor(keys, *action->menu()) : nullptr)
            return within;
    }
    return nullptr;
}

/// Asks as Qt does before any shortcut: a text field keeps what is typed into it.
bool keepsForItself(QWidget& widget, QKeyCombination keys) {
    QKeyEvent question(QEvent::ShortcutOverride, keys.key(), keys.keyboardModifiers());
    question.ignore();
    QApplication::sendEvent(&widget, &question);
    return question.isAccepted();
}

} // namespace

std::optional<int> digitOf(const QKeyEvent& event) {
    if (event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9)
        return event.key() - Qt::Key_0;
    const bool typesSign =
        event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::AltModifier | Qt::GroupSwitchModifier);
    return typesSign ? std::nullopt : digitByPlace(event);
}

DigitShortcuts::DigitShortcuts(QMenuBar& menus) : QObject(&menus), m_menus(menus) {
    // Before the widget with the focus, since a list would take the key for a search.
    qApp->installEventFilter(this);
}

bool DigitShortcuts::eventFilter(QObject* watched, QEvent* event) {
    auto* widget = event->type() == QEvent::KeyPress ? qobject_cast<QWidget*>(watched) : nullptr;
    if (!widget || widget->window() != m_menus.window())
        return false;
    const auto& press = static_cast<QKeyEvent&>(*event);
    const std::optional<int> digit = digitOf(press);
    if (!digit)
        return false;
    const QKeyCombination keys(press.modifiers() & ~(Qt::ShiftModifier | Qt::KeypadModifier),
                               static_cast<Qt::Key>(Qt::Key_0 + *digit));
    QAction* command = commandFor(keys, m_menus);
    if (!command || keepsForItself(*widget, keys))
        return false;
    if (command->autoRepeat() || !press.isAutoRepeat())
        command->trigger();
    return true;
}

} // namespace parlor
