#include "views/poker/table/PastHandsTab.h"

#include "models/common/SafeSave.h"
#include "models/poker/PokerNames.h"
#include "views/charts/LineChart.h"
#include "views/common/Dialogs.h"
#include "views/common/HelpDialog.h"
#include "views/common/Page.h"
#include "views/poker/table/TableWords.h"
#include "views/records/RecordsPanel.h"

#include <QBoxLayout>

namespace parlor {

namespace {

constexpr int listedHands = 2000;

} // namespace

PastHandsTab::PastHandsTab(Page& page, Records& records, std::function<PlayerName()> person)
    : QObject(&page),
      m_page(page),
      m_records(records),
      m_person(std::move(person)),
      m_hands(new RecordsModel<PastHand>([this] { return read(listedHands); }, columns())),
      m_chart(buildChart()),
      m_list(new RecordsPanel("pastHands", tr("Past hands"), m_hands,
                              tr("Play a hand of five-card draw, and your chips are charted here."))),
      m_export([&page](const QString& reason) { page.showError(reason); }) {
    m_list->addCommand("readHand", tr("Read"), true, [this](int row) { showHand(row); });
    m_list->addCommand("exportHands", tr("Export…"), false, [this](int /*row*/) {
        chooseFileToSave(&m_page, tr("Export the past hands"), "hands.txt", tr("Text files (*.txt)"),
                         [this](const QString& path) { exportTo(path); });
    });
}

QList<PastHand> PastHandsTab::read(int limit) const {
    return pastHands::of(m_person(), m_records.gamesOf(m_person(), pastHands::recordKind, limit),
                         m_records.standings(pastHands::recordKind));
}

QList<RecordsColumn<PastHand>> PastHandsTab::columns() {
    const auto table = [](const PastHand& hand) {
        const QString rivals = TableWords::rivals(hand.record.entrants() - 1, hand.record.level);
        return hand.record.coached ? tr("%1, with Coach").arg(rivals) : rivals;
    };
    const auto held = [](const PastHand& hand) {
        const SeatView view = hand.view();
        return view.own().folded ? tr("Folded") : PokerNames::of(view.value().category());
    };
    return {{tr("Hand"), &PastHand::ordinal}, {tr("Finished"), &PastHand::finished},
            {tr("Against"), table},           {tr("Held"), held},
            {tr("Won"), &PastHand::won},      {tr("In all"), &PastHand::wonSoFar}};
}

QList<QPointF> PastHandsTab::chartPoints() const {
    QList<QPointF> points;
    for (int row = m_hands->rowCount() - 1; row >= 0; --row) {
        const PastHand& hand = m_hands->rowAt(row);
        if (points.isEmpty())
            points.append(QPointF(hand.ordinal - 1, hand.wonSoFar - hand.won));
        points.append(QPointF(hand.ordinal, hand.wonSoFar));
    }
    return points;
}

QWidget* PastHandsTab::buildChart() {
    const auto wholeNumber = [](double value) {
        return value == std::floor(value) ? Axis::compactNumber(value) : QString();
    };
    auto* points = new RecordsModel<QPointF>([this] { return chartPoints(); },
                                             {{tr("Hand"), &QPointF::x}, {tr("In all"), &QPointF::y}}, this);
    auto* chart = new LineChart(points, {});
    chart->setObjectName("chipsChart");
    chart->setAccessibleName(tr("Chips won, hand by hand"));
    chart->setXAxis(AxisScale::Linear, wholeNumber);
    chart->setYAxis(wholeNumber);
    chart->setReference(0);
    chart->setAxisTitles(tr("Hand"), tr("Chips won"));
    connect(chart, &LineChart::rowClicked, this,
            [this](int point) { showHand(m_hands->rowCount() - std::max(1, point)); });

    auto* panel = new Panel;
    panel->body()->setSpacing(6);
    panel->body()->addWidget(chart, 1);
    connect(m_hands, &RecordsTable::modelReset, panel, [this, panel, chart, points] {
        points->refresh();
        panel->setVisible(m_hands->rowCount() > 0);
        if (m_hands->rowCount() == 0)
            return;
        const PastHand& last = m_hands->rowAt(0);
        panel->setTitle(chart->accessibleName(),
                        tr("%1 in %Ln hand(s)", nullptr, last.ordinal).arg(QLocale().toString(last.wonSoFar, 'f', 0)));
    });
    return panel;
}

void PastHandsTab::showHand(int row) {
    const PastHand& hand = m_hands->rowAt(row);
    const SeatView view = hand.view();
    if (!m_reader)
        m_reader = new HelpDialog(&m_page);
    m_reader->setHelp(tr("Hand %1").arg(QLocale().toString(hand.ordinal)),
                      "## " + TableWords::heading(view) + "\n\n" +
                          TableWords::log(view, hand.record).replaceInStrings("\n", " · ").join("\n\n"));
    m_reader->show();
    m_reader->raise();
    m_reader->activateWindow();
}

void PastHandsTab::exportTo(const QString& path) {
    const QList<GameRecord> games =
        m_records.gamesOf(m_person(), pastHands::recordKind, std::numeric_limits<int>::max());
    m_export.start(
        [path, games, person = m_person(), standings = m_records.standings(pastHands::recordKind)](JobControl&) {
            return SafeSave::save(path, pastHands::transcript(pastHands::of(person, games, standings)).toUtf8());
        },
        [this, path](const Status& saved) {
            if (saved)
                m_page.showNotice(tr("The hands are saved in %1.").arg(QDir::toNativeSeparators(path)));
            else
                m_page.showError(saved.error());
        });
}

} // namespace parlor
