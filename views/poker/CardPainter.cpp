#include "views/poker/CardPainter.h"

#include "models/poker/Joker.h"
#include "views/common/controls/Controls.h"
#include "views/common/style/StyleShapes.h"
#include "views/poker/SuitShapes.h"

#include <QAction>
#include <QGuiApplication>

namespace parlor {

namespace {

/// The rank's letters, `height` high and narrowed if they are wider than `maxWidth`.
QPainterPath rankShape(Card card, const QPointF& centre, qreal height, qreal maxWidth) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(100);
    font.setWeight(QFont::Bold);
    QPainterPath letters;
    letters.addText(0, 0, font, card.rank() == Card::Ten ? QStringLiteral("10") : card.toString().left(1));
    const QRectF bounds = letters.boundingRect();
    const qreal scale = height / std::max(1.0, QFontMetricsF(font).tightBoundingRect("K").height());
    return QTransform::fromTranslate(centre.x(), centre.y() + height / 2)
        .scale(std::min(scale, maxWidth / std::max(1.0, bounds.width())), scale)
        .translate(-bounds.center().x(), 0)
        .map(letters);
}

QList<QPainterPath> marksOf(Card card, const QSizeF& size) {
    const qreal width = size.width();
    const qreal height = size.height();
    if (width > height * 1.1)
        return {rankShape(card, {width * 0.3, height / 2}, height * 0.48, width * 0.42),
                suitShape(card.suit(), {width * 0.72, height / 2}, std::min(height * 0.56, width * 0.38))};
    if (width < 40)
        return {rankShape(card, {width / 2, height * 0.27}, height * 0.3, width * 0.72),
                suitShape(card.suit(), {width / 2, height * 0.72}, height * 0.36)};
    return {rankShape(card, {width * 0.2, width * 0.2}, width * 0.2, width * 0.27),
            suitShape(card.suit(), {width * 0.2, width * 0.48}, width * 0.19),
            suitShape(card.suit(), {width * 0.62, height - width * 0.39}, width * 0.54)};
}

void drawBackPattern(QPainter& painter, const QRectF& card) {
    const Theme& theme = Theme::light();
    const qreal rim = std::max(2.0, card.width() * 0.055);
    const QRectF inside = card.adjusted(rim, rim, -rim, -rim);
    shapes::roundedBox(painter, inside, CardPainter::cornerRadius(card.size()) * 0.6, theme.cardBack);
    const QColor pattern = blend(theme.cardBack, theme.paper, 0.22);
    for (int row = 0; row < 4; ++row) {
        for (int column = 0; column < 3; ++column) {
            const QPointF offset(inside.width() * (column + 1) / 4, inside.height() * (row + 1) / 5);
            painter.fillPath(suitShape(Card::Diamonds, inside.topLeft() + offset, inside.height() / 5), pattern);
        }
    }
}

} // namespace

CardPainter::CardPainter(QObject* parent)
    : QObject(parent), m_fourColours(makeAction("fourColours", tr("Four-&colour cards"), {}, this)) {
    constexpr qsizetype maxPixelsKept = 4'000'000;
    m_pictures.setMaxCost(maxPixelsKept);
    m_fourColours->setCheckable(true);
    connect(m_fourColours, &QAction::toggled, this, [this] {
        m_pictures.clear();
        emit changed();
    });
}

void CardPainter::paintJoker(QPainter& painter, const QRectF& rect) {
    const Theme& theme = Theme::light();
    shapes::roundedBox(painter, rect, cornerRadius(rect.size()), theme.paper, theme.paperEdge);
    QPolygonF star;
    for (int point = 0; point < 5; ++point)
        star.append(rect.center() +
                    QLineF::fromPolar(std::min(rect.width(), rect.height()) * 0.38, 90 + 144 * point).p2());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.blueInk);
    painter.drawPolygon(star, Qt::WindingFill);
    painter.restore();
}

void CardPainter::paintShadow(QPainter& painter, const QRectF& rect) {
    for (const qreal spread : {0.5, 1.5, 3.0})
        shapes::roundedBox(painter, rect.adjusted(-spread, 1.5 - spread, spread, 1.5 + spread),
                           cornerRadius(rect.size()) + spread, withAlpha(Theme::light().shadow, 0.08));
}

qreal CardPainter::cornerRadius(const QSizeF& size) {
    return std::max(3.5, size.width() * 0.09);
}

void CardPainter::paint(QPainter& painter, const QRectF& rect, std::optional<Card> card) const {
    const qreal pixelRatio = painter.device()->devicePixelRatio();
    const QSize pixels = (rect.size() * pixelRatio).toSize();
    if (pixels.isEmpty())
        return;
    // On whole pixels, or the picture would be resampled and blur.
    painter.drawPixmap(QPointF((rect.topLeft() * pixelRatio).toPoint()) / pixelRatio,
                       picture(pixels, pixelRatio, card));
}

QPixmap CardPainter::picture(const QSize& pixels, qreal pixelRatio, std::optional<Card> card) const {
    quint64 key = 0;
    for (const int part : {pixels.width(), pixels.height(), qRound(pixelRatio * 100), card ? card->index() : -1})
        key = key << 16 | static_cast<quint16>(part);
    if (const QPixmap* kept = m_pictures.object(key))
        return *kept;

    QPixmap pixmap(pixels);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    const QRectF rect({}, pixmap.deviceIndependentSize());
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    shapes::roundedBox(painter, rect, cornerRadius(rect.size()), Theme::light().paper, Theme::light().paperEdge);
    if (card == jokerCard) {
        paintJoker(painter, rect);
    } else if (card) {
        for (const QPainterPath& mark : marksOf(*card, rect.size()))
            painter.fillPath(mark, inkOf(card->suit()));
    } else {
        drawBackPattern(painter, rect);
    }
    painter.end();
    m_pictures.insert(key, new QPixmap(pixmap), qsizetype{pixels.width()} * pixels.height());
    return pixmap;
}

QColor CardPainter::inkOf(Card::Suit suit) const {
    const Theme& theme = Theme::light();
    if (m_fourColours->isChecked() && (suit == Card::Clubs || suit == Card::Diamonds))
        return suit == Card::Clubs ? theme.greenInk : theme.blueInk;
    return suit == Card::Hearts || suit == Card::Diamonds ? theme.redInk : theme.blackInk;
}

} // namespace parlor
