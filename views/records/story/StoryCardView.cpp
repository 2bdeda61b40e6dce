#include "views/records/story/StoryCardView.h"

#include "views/charts/LineChart.h"
#include "views/common/controls/Controls.h"
#include "views/common/controls/ElidedLabel.h"

#include <QGridLayout>
#include <QPushButton>

#include <cmath>

namespace parlor {

StoryCardView::StoryCardView(const GameStory& story)
    : Panel(story.title),
      m_points(new RecordsModel<QPointF>([this] { return points(); },
                                         {{tr("Game no."), &QPointF::x}, {tr("Value"), &QPointF::y, 1}}, this)),
      m_told(new QWidget),
      m_trendTitle(makeLabel({}, Tone::Quiet)),
      m_chart(new LineChart(m_points, {})),
      m_invitation(new QWidget) {
    constexpr int figureCount = 3;
    setObjectName(story.page + "Card");
    // All cards get the same room, whatever they hold.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* told = new QGridLayout(m_told);
    told->setContentsMargins({});
    told->setVerticalSpacing(0);
    for (int column = 0; column < figureCount; ++column) {
        const auto& [value, label] = m_figures.emplace_back(new ElidedLabel, new ElidedLabel);
        value->setObjectName(story.page + "Figure" + QString::number(column + 1));
        value->setFont(strongFont(font(), 1.7));
        label->setFont(scaledFont(font(), 0.9));
        label->setForegroundRole(roleOf(Tone::Quiet));
        told->addWidget(value, 0, column);
        told->addWidget(label, 1, column);
        told->setColumnStretch(column, 1);
    }
    m_trendTitle->setFont(scaledFont(font(), 0.9));
    m_trendTitle->setContentsMargins(0, 6, 0, 4);
    m_chart->setObjectName(story.page + "Trend");
    m_chart->setCaption(story.title);
    m_chart->setYAxis([](double value) { return value == std::floor(value) ? Axis::compactNumber(value) : QString(); });
    told->addWidget(m_trendTitle, 2, 0, 1, figureCount);
    told->addWidget(m_chart, 3, 0, 1, figureCount);
    told->setRowStretch(3, 1);

    QLabel* invitation = makeLabel(story.invitation, Tone::Quiet);
    invitation->setAlignment(Qt::AlignCenter);
    auto* play = new QPushButton(tr("Play", "a button that opens a game"));
    play->setObjectName(story.page + "Play");
    play->setAccessibleDescription(story.title);
    connect(play, &QPushButton::clicked, this, &StoryCardView::playWanted);
    auto* inviting = new QVBoxLayout(m_invitation);
    inviting->addStretch();
    inviting->addWidget(invitation);
    inviting->addWidget(play, 0, Qt::AlignHCenter);
    inviting->addStretch();

    body()->setSpacing(4);
    body()->addWidget(m_told, 1);
    body()->addWidget(m_invitation, 1);
}

void StoryCardView::setCard(const StoryCard& card) {
    m_card = card;
    m_told->setHidden(card.figures.isEmpty());
    m_invitation->setHidden(!card.figures.isEmpty());
    QStringList said;
    for (qsizetype place = 0; place < m_figures.size(); ++place) {
        const StoryCard::Figure figure = card.figures.value(place);
        m_figures[place].first->setText(figure.value);
        m_figures[place].second->setText(figure.label);
        said.append(figure.label + ": " + figure.value);
    }
    m_trendTitle->setText(card.trendTitle);
    m_chart->setAccessibleName(card.trendTitle);
    // The chart is the card's one stop for Tab, so it is where a screen reader hears the figures.
    m_chart->setAccessibleDescription(said.join(". "));
    m_chart->setReference(card.reference);
    m_points->refresh();
}

QList<QPointF> StoryCardView::points() const {
    QList<QPointF> numbered;
    for (const double value : m_card.trend)
        numbered.append({static_cast<qreal>(numbered.size() + 1), value});
    return numbered;
}

} // namespace parlor
