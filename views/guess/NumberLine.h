#pragma once

#include "models/guess/NumberRound.h"
#include "views/common/style/Theme.h"

#include <QVariantAnimation>
#include <QWidget>

namespace parlor {

/// The whole range as a line, with each guess marked, and below it an enlargement of the numbers that are left. In the
/// liar's game, each stretch is shaded and labelled by how many lies it would take.
class NumberLine : public QWidget {
    Q_OBJECT

public:
    explicit NumberLine(QWidget* parent = nullptr);

    void showRound(const NumberRound& round, bool countsLies);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString caption(const Stretch& stretch) const;
    QStringList captionsWithin(qreal room, const QFontMetrics& metrics) const;
    void paintWhole(QPainter& painter, const QRectF& track, const Theme& theme) const;
    void paintEnlargement(QPainter& painter, const QRectF& bar, const Theme& theme) const;

    NumberRange m_range;
    QList<Stretch> m_stretches;
    QList<GuessTurn> m_turns;
    bool m_countsLies = false;
    /// The two ends of what is left, as shares of the range.
    QPointF m_shownEnds{0, 1};
    QVariantAnimation m_shrinking;
};

} // namespace parlor
