#include "views/guess/NumberLine.h"

#include "views/common/controls/Controls.h"
#include "views/common/style/StyleShapes.h"

#include <QPainterPath>

#include <algorithm>

namespace parlor {

namespace {

constexpr qreal trackHeight = 14;
constexpr qreal barRadius = 8;

QColor shadeFor(int lies, const Theme& theme) {
    constexpr std::array strength{1.0, 0.42, 0.25, 0.12};
    return blend(theme.card, theme.accent, strength.at(lies));
}

int roomFor(const QStringList& captions, const QFontMetrics& metrics) {
    int room = 0;
    for (const QString& caption : captions)
        room += metrics.horizontalAdvance(caption) + 14;
    return room;
}

void drawEnds(QPainter& painter, const QRectF& box, NumberRange range) {
    const auto fitted = [&](qint64 number) {
        return painter.fontMetrics().elidedText(QLocale().toString(number), Qt::ElideMiddle,
                                                static_cast<int>(box.width() / 2) - 4);
    };
    painter.drawText(box, Qt::AlignLeft | Qt::AlignVCenter, fitted(range.low));
    painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, fitted(range.high));
}

} // namespace

NumberLine::NumberLine(QWidget* parent) : QWidget(parent) {
    setObjectName("numberLine");
    setAccessibleName(tr("Number line"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_shrinking.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_shrinking, &QVariantAnimation::valueChanged, this, [this](const QVariant& ends) {
        m_shownEnds = ends.toPointF();
        update();
    });
}

void NumberLine::showRound(const NumberRound& round, bool countsLies) {
    m_range = round.range();
    m_stretches = round.stretches();
    m_turns = round.turns();
    m_countsLies = countsLies;

    QStringList spoken;
    for (const Stretch& stretch : std::as_const(m_stretches))
        spoken.append(tr("%1 to %2: %3")
                          .arg(QLocale().toString(stretch.numbers.low), QLocale().toString(stretch.numbers.high),
                               caption(stretch)));
    setAccessibleDescription(spoken.isEmpty() ? tr("No number is left") : spoken.join("; "));

    const QPointF from = m_shownEnds;
    const QPointF to = m_stretches.isEmpty() ? from
                                             : QPointF(m_range.shareAt(m_stretches.first().numbers.low, 0),
                                                       m_range.shareAt(m_stretches.last().numbers.high, 1));
    m_shrinking.stop();
    m_shrinking.setKeyValues({{0, from}, {1, to}});
    m_shrinking.setDuration(isVisible() && animationsEnabled(*this) ? 300 : 0);
    m_shrinking.start();
    update();
}

QSize NumberLine::minimumSizeHint() const {
    return {240, fontMetrics().height() * 4 + 40};
}

void NumberLine::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    const qreal line = fontMetrics().height();
    const qreal used = std::min<qreal>(height(), line * 12);
    const qreal top = (height() - used) / 2;
    const qreal barHeight = std::clamp(used * 0.26, line + 10, line * 3);
    const QRectF track(0, top + line + 6, width(), trackHeight);
    const QRectF bar(0, top + used - line - 4 - barHeight, width(), barHeight);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!m_stretches.isEmpty()) {
        const qreal middle = (track.bottom() + bar.top()) / 2;
        const qreal left = m_shownEnds.x() * width();
        const qreal right = m_shownEnds.y() * width();
        QPainterPath funnel({left, track.center().y()});
        funnel.cubicTo({left, middle}, {0, middle}, {0, bar.top() + barRadius});
        funnel.lineTo(width(), bar.top() + barRadius);
        funnel.cubicTo({bar.right(), middle}, {right, middle}, {right, track.center().y()});
        painter.fillPath(funnel, blend(theme.card, theme.selection, 0.7));
    }
    paintWhole(painter, track, theme);
    paintEnlargement(painter, bar, theme);
}

QString NumberLine::caption(const Stretch& stretch) const {
    if (m_countsLies)
        return stretch.lies == 0 ? tr("no lie") : tr("%n lie(s)", nullptr, stretch.lies);
    if (stretch.numbers.span() == 0)
        return tr("one number left");
    return tr("%1 numbers left").arg(QLocale().toString(stretch.numbers.count(), 'g', 15));
}

/// Where the words have no room, the stretches that take most lies give only their number.
QStringList NumberLine::captionsWithin(qreal room, const QFontMetrics& metrics) const {
    QStringList captions;
    for (int mostSpelled = 3; mostSpelled >= 0; --mostSpelled) {
        captions.clear();
        for (const Stretch& stretch : m_stretches)
            captions.append(stretch.lies <= mostSpelled ? caption(stretch) : QLocale().toString(stretch.lies));
        if (roomFor(captions, metrics) <= room)
            break;
    }
    return captions;
}

void NumberLine::paintWhole(QPainter& painter, const QRectF& track, const Theme& theme) const {
    const auto between = [&](qreal from, qreal to) {
        return QRectF(std::min(from * track.width(), track.width() - 2), track.y(),
                      std::max(2.0, (to - from) * track.width()), track.height());
    };
    painter.fillRect(track, theme.line);
    if (!m_stretches.isEmpty() && !m_countsLies)
        painter.fillRect(between(m_shownEnds.x(), m_shownEnds.y()), theme.accent);
    for (int lies = 3; m_countsLies && lies >= 0; --lies) {
        for (const Stretch& stretch : m_stretches) {
            if (stretch.lies == lies)
                painter.fillRect(
                    between(m_range.shareAt(stretch.numbers.low, 0), m_range.shareAt(stretch.numbers.high, 1)),
                    shadeFor(lies, theme));
        }
    }
    for (const GuessTurn& turn : m_turns) {
        const qreal x = m_range.shareAt(turn.number, m_countsLies ? 1 : 0.5) * track.width();
        painter.setPen(&turn == &m_turns.last() ? QPen(theme.text, 2) : QPen(theme.quietText, 1));
        painter.drawLine(QLineF(x, track.top() - 3, x, track.bottom() + 3));
    }
    painter.setPen(theme.quietText);
    drawEnds(painter, QRectF(0, track.top() - fontMetrics().height() - 5, width(), fontMetrics().height()), m_range);
}

void NumberLine::paintEnlargement(QPainter& painter, const QRectF& bar, const Theme& theme) const {
    painter.setFont(strongFont(font()));
    if (m_stretches.isEmpty()) {
        shapes::roundedBox(painter, bar, barRadius, {}, theme.bad);
        painter.setPen(theme.bad);
        painter.drawText(bar, Qt::AlignCenter, tr("No number is left"));
        return;
    }
    // Every stretch gets room for its caption; what remains is shared out by size.
    const QStringList captions = captionsWithin(bar.width(), painter.fontMetrics());
    const qreal spare = bar.width() - roomFor(captions, painter.fontMetrics());
    double total = 0;
    for (const Stretch& stretch : m_stretches)
        total += stretch.numbers.count();
    qreal x = 0;
    for (qsizetype place = 0; place < captions.size(); ++place) {
        const Stretch& stretch = m_stretches[place];
        const QRectF box(x, bar.y(),
                         roomFor({captions[place]}, painter.fontMetrics()) + spare * stretch.numbers.count() / total,
                         bar.height());
        x = box.right();
        const qreal gap = m_stretches.size() > 1 ? 1 : 0;
        shapes::roundedBox(painter, box.adjusted(gap, 0, -gap, 0), barRadius, shadeFor(stretch.lies, theme));
        painter.setPen(stretch.lies == 0 ? theme.onAccent : theme.text);
        painter.drawText(box, Qt::AlignCenter, captions[place]);
    }
    const NumberRange left{m_stretches.first().numbers.low, m_stretches.last().numbers.high};
    const QRectF labels(0, bar.bottom() + 4, width(), fontMetrics().height());
    painter.setPen(theme.text);
    if (left.span() == 0)
        painter.drawText(labels, Qt::AlignCenter, QLocale().toString(left.low));
    else
        drawEnds(painter, labels, left);
}

} // namespace parlor
