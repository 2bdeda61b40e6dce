#include "tests/app/access/DrawnText.h"

#include "tests/app/access/BusyStates.h"

#include <QPaintEngine>
#include <QRegularExpression>

namespace parlor {

namespace {

class TextNotingEngine : public QPaintEngine {
public:
    TextNotingEngine() : QPaintEngine(AllFeatures) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}

    void drawTextItem(const QPointF& start, const QTextItem& item) override {
        const auto* widget = dynamic_cast<const QWidget*>(painter()->device());
        if (!widget || item.text().trimmed().isEmpty())
            return;
        const qreal height = 0.75 * QFontInfo(item.font()).pixelSize();
        static const QRegularExpression descender("[gjpqy]");
        const QRectF box(start.x(), start.y() - height, item.width(),
                         height * (item.text().contains(descender) ? 1.25 : 1));
        QRectF visible = widget->rect();
        if (painter()->hasClipping())
            visible &= painter()->worldTransform().mapRect(painter()->clipBoundingRect());
        const QPoint corner = widget->mapTo(widget->window(), QPoint());
        QColor color = painter()->pen().color();
        color.setAlphaF(color.alphaF() * static_cast<float>(painter()->opacity()));
        texts.append({widget, item.text(), painter()->worldTransform().mapRect(box).translated(corner),
                      visible.translated(corner), color});
    }

    QList<DrawnText> texts;
};

/// Stands in for the screen, with the window's own size and resolution.
class TextNotingDevice : public QPaintDevice {
public:
    explicit TextNotingDevice(const QWidget& window) : m_window(window) {}

    QPaintEngine* paintEngine() const override { return &engine; }

    mutable TextNotingEngine engine;

protected:
    int metric(PaintDeviceMetric which) const override {
        switch (which) {
        case PdmWidth: return m_window.width();
        case PdmHeight: return m_window.height();
        case PdmDepth: return m_window.depth();
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY: return m_window.logicalDpiY();
        case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
        default: return 1;
        }
    }

private:
    const QWidget& m_window;
};

} // namespace

QString DrawnText::describe() const {
    return QString("\"%1\" (%2)").arg(text, describeWidget(*widget));
}

QList<DrawnText> textDrawnIn(QWidget& window) {
    TextNotingDevice device(window);
    window.render(&device);
    QList<DrawnText> texts = device.engine.texts;
    texts.removeIf([](const DrawnText& drawn) { return !drawn.visible.intersects(drawn.box); });
    for (const QString name : {"round", "remark"}) {
        for (const QWidget* card : window.findChildren<QWidget*>(name)) {
            const QRectF covered(card->mapTo(card->window(), QPoint()), card->size());
            texts.removeIf([&](const DrawnText& drawn) {
                return card->isVisible() && !card->isAncestorOf(drawn.widget) && covered.intersects(drawn.box);
            });
        }
    }
    return texts;
}

} // namespace parlor
