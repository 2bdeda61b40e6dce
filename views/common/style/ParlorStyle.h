#pragma once

#include <QProxyStyle>

class QStyleOptionButton;

namespace parlor {

/// Draws Qt's controls flat and rounded, in the theme's colours, the same on every platform. It is a style and not a
/// style sheet, which would slow the start and stop widgets from following the palette.
class ParlorStyle : public QProxyStyle {
    Q_OBJECT

public:
    ParlorStyle();

    /// Widgets learn of this through animationsEnabled().
    void setAnimated(bool animated) { m_animated = animated; }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override;
    QRect subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returnData) const override;

private:
    void drawButton(const QStyleOptionButton& option, QPainter& painter, const QWidget* widget) const;

    bool m_animated = true;
};

} // namespace parlor
