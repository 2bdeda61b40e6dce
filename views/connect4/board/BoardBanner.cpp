#include "views/connect4/board/BoardBanner.h"

#include "views/common/controls/Controls.h"
#include "views/common/style/StyleShapes.h"
#include "views/connect4/board/BoardPainting.h"

namespace parlor {

namespace {

constexpr qreal bannerTitleScale = 1.3;
constexpr qreal bannerPadding = 7;

} // namespace

qreal BoardBanner::usualHeight(const QFont& font) {
    return QFontMetricsF(font).height() * (1 + bannerTitleScale) + 2 * bannerPadding;
}

QString BoardBanner::text() const {
    QStringList texts;
    for (const Line& line : lines)
        texts.append(line.text);
    return texts.join('\n');
}

void BoardBanner::paint(QPainter& painter, const QRectF& area, const Theme& theme) const {
    const QFont plain = painter.font();
    const qreal leading = coversBoard ? 10 : 0;
    const QSizeF padding(18, bannerPadding + leading);
    // A long name makes the title smaller before it is shortened.
    const qreal room = area.width() - 2 * padding.width();
    const qreal titleWidth = QFontMetricsF(strongFont(plain)).horizontalAdvance(lines.first().text + "MM");
    const qreal titleScale = std::clamp(room / titleWidth, 0.85, bannerTitleScale);
    const auto fontOf = [&](const Line& line) {
        return &line == &lines.first() ? strongFont(plain, titleScale) : scaledFont(plain, coversBoard ? 1.15 : 1);
    };
    const auto sizeOf = [&](const Line& line) {
        const QFontMetricsF metrics(fontOf(line));
        const qreal width = metrics.horizontalAdvance(line.text) + (line.disc ? metrics.height() * 1.4 : 0) + 1;
        return QSizeF(std::min(width, room), metrics.height() + leading);
    };
    QSizeF contents(0, 0);
    for (const Line& line : lines)
        contents = {std::max(contents.width(), sizeOf(line).width()), contents.height() + sizeOf(line).height()};
    QRectF card({}, contents + 2 * padding);
    card.moveCenter(area.center());

    painter.save();
    shapes::roundedBox(painter, card, 12, theme.card, theme.accent, 1.5);
    qreal top = card.top() + padding.height();
    for (const Line& line : lines) {
        const QFontMetricsF metrics(fontOf(line));
        QRectF box({card.center().x() - sizeOf(line).width() / 2, top}, sizeOf(line));
        top = box.bottom();
        if (line.disc) {
            const qreal radius = metrics.height() / 2;
            paintDisc(painter, {box.left() + radius, box.center().y()}, radius, *line.disc, theme);
            box.setLeft(box.left() + metrics.height() * 1.4);
        }
        painter.setFont(fontOf(line));
        painter.setPen(&line == &lines.first() || line.disc ? theme.text : theme.quietText);
        painter.drawText(box, Qt::AlignVCenter, metrics.elidedText(line.text, Qt::ElideMiddle, box.width() + 1));
    }
    painter.restore();
}

} // namespace parlor
