#pragma once

#include <QObject>

#include <optional>

class QKeyEvent;
class QMenuBar;

namespace parlor {

/// The digit that a key stands for. On layouts such as AZERTY the number row types digits only with Shift; here it
/// counts with or without.
std::optional<int> digitOf(const QKeyEvent& event);

/// Lets those keys choose a menu bar's commands whose shortcut is a digit, or Ctrl and a digit. A shortcut for the
/// key's own character, such as Ctrl+- on AZERTY's 6, comes first.
class DigitShortcuts : public QObject {
    Q_OBJECT

public:
    explicit DigitShortcuts(QMenuBar& menus);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QMenuBar& m_menus;
};

} // namespace parlor
