#include "views/common/style/ParlorStyle.h"

#include "views/common/controls/Controls.h"
#include "views/common/style/StyleShapes.h"
#include "views/common/style/Theme.h"

#include <QPushButton>
#include <QTabBar>

namespace parlor {

namespace {

constexpr int buttonPadding = 14;
constexpr int fieldPadding = 8;
constexpr int markWidth = 16;

int controlHeight(const QStyleOption& option) {
    return option.fontMetrics.height() + 17;
}

bool looksPrimary(const QStyleOptionButton& option, const QWidget* widget) {
    const auto* button = qobject_cast<const QPushButton*>(widget);
    return option.features.testFlag(QStyleOptionButton::DefaultButton) || (button && isPrimary(*button));
}

bool hasFrame(const QStyleOption* option) {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return frame && frame->lineWidth > 0;
}

void drawBottomLine(QPainter& painter, const QRect& rect, const QColor& color) {
    painter.fillRect(rect.x(), rect.bottom(), rect.width(), 1, color);
}

/// Fusion would cut a long title off at both ends.
void drawColumnTitle(QPainter& painter, const QStyleOptionHeader& option, int margin) {
    const QFontMetrics metrics = painter.fontMetrics();
    const QRect room = option.rect.adjusted(margin, 0, -margin, 0);
    const int flags = option.textAlignment.toInt() | Qt::AlignVCenter | Qt::TextWordWrap;
    const QSize needed = metrics.boundingRect(room, flags, option.text).size();
    const bool fits = needed.boundedTo(room.size()) == needed;
    painter.setPen(Theme::of(option.palette).quietText);
    painter.drawText(room, flags, fits ? option.text : metrics.elidedText(option.text, Qt::ElideRight, room.width()));
    if (option.sortIndicator == QStyleOptionHeader::None)
        return;
    // The arrow lies above the title, and so takes none of its width. QHeaderView names an ascending order SortDown.
    const QPointF centre(metrics.boundingRect(room, flags, option.text).center().x(), room.top() + 3);
    shapes::arrow(painter, centre, option.sortIndicator == QStyleOptionHeader::SortDown ? Qt::UpArrow : Qt::DownArrow,
                  painter.pen().color());
}

} // namespace

ParlorStyle::ParlorStyle() : QProxyStyle("Fusion") {}

void ParlorStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                const QWidget* widget) const {
    const Theme& theme = Theme::of(option->palette);
    switch (element) {
    case PE_PanelButtonTool: return shapes::button(*painter, *option, false, option->state.testFlag(State_AutoRaise));
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck: return shapes::checkIndicator(*painter, *option, false);
    case PE_IndicatorRadioButton: return shapes::checkIndicator(*painter, *option, true);
    case PE_Frame: return shapes::roundedBox(*painter, option->rect, 1, {}, theme.line);
    case PE_PanelMenu: return shapes::roundedBox(*painter, option->rect, 0.5, theme.card, theme.line);
    case PE_PanelScrollAreaCorner: return painter->fillRect(option->rect, theme.card);
    case PE_FrameTabBarBase:
    case PE_FrameTabWidget: return;
    case PE_FrameFocusRect:
        if (option->state.testFlag(State_KeyboardFocusChange) && !qobject_cast<const QTabBar*>(widget))
            shapes::roundedBox(*painter, option->rect, 4, {}, theme.accent, 1.5);
        return;
    case PE_PanelLineEdit:
        if (hasFrame(option))
            return shapes::field(*painter, *option);
        // The text field inside a spin box or a combo box would paint over its rounded corners.
        if (widget && widget->parent() &&
            (widget->parent()->inherits("QAbstractSpinBox") || widget->parent()->inherits("QComboBox")))
            return;
        break;
    default: break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void ParlorStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const Theme& theme = Theme::of(option->palette);
    switch (element) {
    case CE_PushButton:
        if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option))
            drawButton(*button, *painter, widget);
        return;
    case CE_ProgressBar:
        if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option))
            shapes::progressBar(*painter, *bar);
        return;
    case CE_TabBarTabShape: return shapes::tab(*painter, *option);
    case CE_Splitter: return;
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(option->rect, theme.card);
        if (option->state.testFlag(State_Horizontal))
            drawBottomLine(*painter, option->rect, theme.line);
        return;
    case CE_Header:
        drawControl(CE_HeaderSection, option, painter, widget);
        if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option))
            drawColumnTitle(*painter, *header, pixelMetric(PM_HeaderMargin, option, widget));
        return;
    case CE_MenuBarEmptyArea:
        painter->fillRect(option->rect, theme.window);
        return drawBottomLine(*painter, option->rect, theme.line);
    case CE_MenuBarItem:
        drawControl(CE_MenuBarEmptyArea, option, painter, widget);
        if (option->state.testFlag(State_Selected))
            shapes::roundedBox(*painter, option->rect.adjusted(0, 2, 0, -3), 6, theme.selection);
        if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option)) {
            drawItemText(painter, item->rect, Qt::AlignCenter | Qt::TextHideMnemonic, item->palette,
                         item->state.testFlag(State_Enabled), item->text, QPalette::ButtonText);
        }
        return;
    default: return QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void ParlorStyle::drawButton(const QStyleOptionButton& option, QPainter& painter, const QWidget* widget) const {
    const Theme& theme = Theme::of(option.palette);
    const bool primary = looksPrimary(option, widget);
    const bool flat = option.features.testFlag(QStyleOptionButton::Flat);
    shapes::button(painter, option, primary, flat);

    QStyleOptionButton label = option;
    if (option.state.testFlag(State_Enabled) && (primary || flat))
        label.palette.setColor(QPalette::ButtonText, primary ? theme.onAccent : theme.accent);
    const QColor ink = label.palette.color(QPalette::ButtonText);
    const QRectF box = option.rect;
    if (option.features.testFlag(QStyleOptionButton::HasMenu)) {
        shapes::arrow(painter, {box.right() - buttonPadding - 3, box.center().y()}, Qt::DownArrow, ink);
        label.features.setFlag(QStyleOptionButton::HasMenu, false);
        label.rect.adjust(0, 0, -markWidth, 0);
    } else if (option.state.testFlag(State_On) && option.icon.isNull()) {
        shapes::tick(painter, {box.left() + buttonPadding + 2, box.center().y()}, ink);
        label.rect.adjust(markWidth, 0, 0, 0);
    }
    painter.save();
    if (primary)
        painter.setFont(strongFont(painter.font()));
    QProxyStyle::drawControl(CE_PushButtonLabel, &label, &painter, widget);
    painter.restore();
}

void ParlorStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                     const QWidget* widget) const {
    const Theme& theme = Theme::of(option->palette);
    const QColor ink = option->palette.color(QPalette::ButtonText);
    const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option)) {
        combo->editable ? shapes::field(*painter, *option) : shapes::button(*painter, *option, false, false);
        shapes::arrow(*painter, QRectF(part(SC_ComboBoxArrow)).center() - QPointF(5, 0), Qt::DownArrow, ink);
    } else if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
        shapes::field(*painter, *option);
        if (spin->buttonSymbols != QAbstractSpinBox::NoButtons) {
            shapes::arrow(*painter, QRectF(part(SC_SpinBoxUp)).center() + QPointF(-3, 2), Qt::UpArrow, ink);
            shapes::arrow(*painter, QRectF(part(SC_SpinBoxDown)).center() + QPointF(-3, -2), Qt::DownArrow, ink);
        }
    } else if (control == CC_ScrollBar) {
        const qreal strength = option->state.testFlag(State_MouseOver) ? 0.8 : 0.45;
        painter->fillRect(option->rect, theme.card);
        shapes::roundedBox(*painter, part(SC_ScrollBarSlider).adjusted(3, 3, -3, -3), 3,
                           blend(theme.card, theme.quietText, strength));
    } else if (control == CC_Slider && slider && slider->orientation == Qt::Horizontal) {
        shapes::slider(*painter, *slider, part(SC_SliderHandle));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize ParlorStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                    const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_PushButton: {
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        const auto* details = qstyleoption_cast<const QStyleOptionButton*>(option);
        // The room for a tick or for bold letters is kept always, so that a button never changes its size.
        const int forTick = button && button->isCheckable() ? markWidth - 6 : 0;
        const bool mayBeBold = details && (looksPrimary(*details, widget) ||
                                           details->features.testFlag(QStyleOptionButton::AutoDefaultButton));
        return {contents.width() + 2 * buttonPadding + forTick + (mayBeBold ? contents.width() / 12 : 0),
                std::max(controlHeight(*option), contents.height() + 12)};
    }
    case CT_LineEdit: return hasFrame(option) ? QSize(usual.width() + 2 * fieldPadding, controlHeight(*option)) : usual;
    case CT_ComboBox:
    case CT_SpinBox: return {usual.width() + 2 * fieldPadding, controlHeight(*option)};
    case CT_TabBarTab: return {usual.width() + 8, controlHeight(*option)};
    case CT_MenuBarItem: return contents + QSize(18, 12);
    case CT_MenuItem: return usual + QSize(12, 4);
    case CT_HeaderSection:
        // A hidden header must not hold its columns open.
        if (widget && widget->isHidden())
            return {0, 0};
        [[fallthrough]];
    case CT_ItemViewItem: return {usual.width(), std::max(usual.height(), option->fontMetrics.height() + 8)};
    case CT_ProgressBar: return {usual.width(), 6};
    default: return usual;
    }
}

QRect ParlorStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const QRect usual = QProxyStyle::subElementRect(element, option, widget);
    return element == SE_LineEditContents && hasFrame(option) ? usual.adjusted(fieldPadding, 0, -fieldPadding, 0)
                                                              : usual;
}

QRect ParlorStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                  const QWidget* widget) const {
    const QRect usual = QProxyStyle::subControlRect(control, option, part, widget);
    const bool isText = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                        (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return isText ? usual.adjusted(fieldPadding, 0, -3, 0) : usual;
}

QIcon ParlorStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    // Every menu bar asks for this one, though ours never overflows, and reading it would load the image plugins.
    return icon == SP_ToolBarHorizontalExtensionButton ? QIcon() : QProxyStyle::standardIcon(icon, option, widget);
}

int ParlorStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_MenuButtonIndicator: return markWidth;
    case PM_ScrollBarExtent: return 12;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight: return 16;
    case PM_HeaderMargin: return widget && widget->property("compact").toBool() ? 3 : 7;
    case PM_TabBarTabShiftVertical:
    case PM_MenuBarItemSpacing: return 0;
    case PM_MenuBarHMargin:
    case PM_MenuVMargin: return 4;
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing: return 8;
    case PM_FocusFrameHMargin: return widget && widget->inherits("QAbstractItemView") ? 6 : 2;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int ParlorStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                           QStyleHintReturn* returnData) const {
    switch (hint) {
    case SH_Widget_Animation_Duration: return m_animated ? 200 : 0;
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, returnData);
    }
}

} // namespace parlor
