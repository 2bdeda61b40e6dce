#pragma once

#include "views/common/style/Theme.h"

#include <QKeySequence>

class QAbstractItemModel;
class QAction;
class QLabel;
class QPushButton;
class QTableView;

/// Qt's controls, set up the way every page wants them. Tests find a control by its `name`.
namespace parlor {

/// A label that wraps, and never takes its text for HTML.
QLabel* makeLabel(const QString& text = {}, Tone tone = Tone::Normal);
/// A tooltip that shows `text` as it is.
QString plainToolTip(const QString& text);

QAction* makeAction(const QString& name, const QString& text, const QKeySequence& shortcut, QObject* parent);
/// The action's iconText(), without the "(N)" that gives a Chinese menu its letter.
QString buttonText(const QAction& action);
/// A button that triggers `action` and follows its state. It shows the action's iconText(), which may be shorter than
/// the menu's text, and is named after the action with "Button" added.
QPushButton* makeButton(QAction* action);
/// Fills the button with the accent colour, as befits a page's one main button.
void setPrimary(QPushButton& button, bool primary = true);
bool isPrimary(const QPushButton& button);

/// A table for use on a Panel: no frame or grid, whole rows selected, and Tab leaves it.
QTableView* makeTable(const QString& name, const QString& accessibleName, QAbstractItemModel* model);

QFont scaledFont(QFont font, qreal factor);
QFont strongFont(const QFont& font, qreal factor = 1);

/// `font`, made smaller as far as `text` needs to fit `width`, but not below what is comfortable to read.
QFont fontThatFits(const QFont& font, const QString& text, qreal width);
/// How much larger the system's font is than the one for which the window's smallest size was chosen; at least 1.
qreal fontGrowth();
/// A length for widths that grow with the font: 17 pixels at its usual size. A font's own height will not do, as some
/// have a quarter more room between their lines.
int textUnit();

/// False when the person has turned movement off.
bool animationsEnabled(const QWidget& widget);

} // namespace parlor
