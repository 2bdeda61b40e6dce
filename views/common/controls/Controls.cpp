#include "views/common/controls/Controls.h"

#include "views/common/controls/QuietView.h"

#include <QAction>
#include <QApplication>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

namespace parlor {

QLabel* makeLabel(const QString& text, Tone tone) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setForegroundRole(roleOf(tone));
    return label;
}

QString plainToolTip(const QString& text) {
    return QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

QAction* makeAction(const QString& name, const QString& text, const QKeySequence& shortcut, QObject* parent) {
    auto* action = new QAction(text, parent);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    // Else macOS moves a command to the application menu if its text looks like "About" or "Settings".
    action->setMenuRole(QAction::NoRole);
    return action;
}

QString buttonText(const QAction& action) {
    const qsizetype mnemonic = action.text().indexOf("(&");
    const QString text = action.iconText();
    return mnemonic < 0 ? text : QString(text).remove(action.text().mid(mnemonic, 4).remove('&'));
}

QPushButton* makeButton(QAction* action) {
    auto* button = new QPushButton;
    button->setObjectName(action->objectName() + "Button");
    // A click must not take the keys away from the game.
    button->setFocusPolicy(Qt::TabFocus);
    const auto follow = [button, action] {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        button->setText(buttonText(*action).replace('&', "&&"));
        button->setToolTip(
            plainToolTip(keys.isEmpty() ? action->toolTip() : QString("%1 (%2)").arg(action->toolTip(), keys)));
        button->setEnabled(action->isEnabled());
        button->setCheckable(action->isCheckable());
        button->setChecked(action->isChecked());
        // Showing a button that has no parent yet would open it as a window.
        if (button->parent() || !action->isVisible())
            button->setVisible(action->isVisible());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    // A click toggles the button even if the action stays as it was, as the chosen one of a group does.
    QObject::connect(button, &QPushButton::clicked, action,
                     [button, action] { button->setChecked(action->isChecked()); });
    return button;
}

void setPrimary(QPushButton& button, bool primary) {
    button.setProperty("primary", primary);
    button.updateGeometry();
    button.update();
}

bool isPrimary(const QPushButton& button) {
    return button.property("primary").toBool();
}

QTableView* makeTable(const QString& name, const QString& accessibleName, QAbstractItemModel* model) {
    auto* table = new QuietView<QTableView>;
    table->setObjectName(name);
    table->setAccessibleName(accessibleName);
    table->setModel(model);
    table->setFrameShape(QFrame::NoFrame);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->verticalHeader()->hide();
    table->verticalHeader()->setMinimumSectionSize(table->fontMetrics().height());
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 9);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setMinimumSectionSize(table->fontMetrics().height());
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    return table;
}

QFont scaledFont(QFont font, qreal factor) {
    font.setPointSizeF(font.pointSizeF() * factor);
    return font;
}

QFont strongFont(const QFont& font, qreal factor) {
    QFont strong = scaledFont(font, factor);
    strong.setWeight(factor > 1 ? QFont::Bold : QFont::DemiBold);
    return strong;
}

QFont fontThatFits(const QFont& font, const QString& text, qreal width) {
    const qreal leastPoints = 0.8 * QApplication::font().pointSizeF();
    QFont fitted = font;
    while (fitted.pointSizeF() > leastPoints && QFontMetricsF(fitted).horizontalAdvance(text) > width)
        fitted.setPointSizeF(std::max(leastPoints, fitted.pointSizeF() - 0.5));
    return fitted;
}

qreal fontGrowth() {
    constexpr qreal usualPixels = 14;
    return std::max(1.0, QFontInfo(QApplication::font()).pixelSize() / usualPixels);
}

int textUnit() {
    return qRound(17 * fontGrowth());
}

bool animationsEnabled(const QWidget& widget) {
    return widget.style()->styleHint(QStyle::SH_Widget_Animation_Duration, nullptr, &widget) > 0;
}

} // namespace parlor
