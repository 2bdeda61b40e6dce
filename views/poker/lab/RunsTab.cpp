#include "views/poker/lab/RunsTab.h"

#include "models/poker/PokerNames.h"
#include "models/poker/PokerNumbers.h"
#include "models/poker/lab/ProbabilityLab.h"
#include "models/poker/lab/runs/RunModels.h"
#include "views/charts/BarChart.h"
#include "views/charts/RangeChart.h"
#include "views/common/Announcer.h"
#include "views/common/controls/Controls.h"
#include "views/common/controls/Panel.h"
#include "views/poker/odds/LabControls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

#include <cmath>

namespace parlor {

RunsTab::RunsTab(ProbabilityLab& lab)
    : m_lab(lab),
      m_histogramModel(new RunHistogramModel(this)),
      m_rangesModel(new RunRangesModel(this)),
      m_category(new QComboBox),
      m_hands(makeCountBox({20, 100, 1000, 10'000, 100'000}, lab.runs().order().hands)),
      m_runs(makeCountBox({20, 100, 1000, 10'000}, lab.runs().order().runs)),
      m_zoom(fitToTitleLine(new QPushButton)),
      m_histogram(new BarChart({.value = RunHistogramModel::Runs, .curve = RunHistogramModel::Expected}, Qt::Vertical)),
      m_ranges(new RangeChart(
          m_rangesModel, {RunRangesModel::Share, RunRangesModel::Low, RunRangesModel::High, RunRangesModel::Missed},
          PokerNumbers::shortestPercent)),
      m_histogramPanel(new Panel),
      m_rangesPanel(new Panel) {
    setUpCharts();
    auto* body = new QVBoxLayout(this);
    body->setContentsMargins({});
    body->setSpacing(8);
    body->addLayout(makeControls());
    body->addWidget(m_histogramPanel, 4);
    body->addSpacing(Panel::spacing - 8);
    body->addWidget(m_rangesPanel, 3);
    setFocusProxy(m_category);

    connect(&lab.runs(), &ManyRuns::countsChanged, this, &RunsTab::showCounts);
    connect(&lab.runs(), &ManyRuns::runningChanged, this, [this] {
        emit headerChanged();
        if (!m_lab.runs().isRunning())
            Announcer::say(*this, m_rangesPanel->accessibleName());
    });
    connect(&lab.study(), &DealStudy::categoryChanged, this, &RunsTab::showCounts);
    connect(&lab, &ProbabilityLab::subjectChanged, this, &RunsTab::startIfOutOfDate);
    connect(m_zoom, &QPushButton::clicked, this, [this] {
        m_isZoomedIn = !m_isZoomedIn;
        showCounts();
    });
    showCounts();
}

LabTab::Header RunsTab::header() const {
    return {caption(), tr("Run again"), m_lab.runs().isRunning()};
}

void RunsTab::runMainCommand() {
    const Result<ManyRuns::Order> order = ManyRuns::readOrder(m_hands->currentText(), m_runs->currentText());
    emit told(order ? Result(QString()) : order.failure());
    // The histogram's growth is what is being taught, so it outlasts an animation.
    if (order)
        m_lab.runs().start(m_lab.newSource(), *order, std::chrono::seconds(animationsEnabled(*this) ? 3 : 0));
}

void RunsTab::stop() {
    m_lab.runs().stop();
}

LabReport RunsTab::report() const {
    const HandSource& source = m_lab.runs().counts().source;
    return {tr("Many runs"),
            {caption(), tr("%1 · %2 cards").arg(source.deck.describe(), QString::number(source.cardsPerHand))},
            m_histogramModel,
            {figureOf(*m_histogram), figureOf(*m_ranges)}};
}

void RunsTab::showEvent(QShowEvent* /*event*/) {
    startIfOutOfDate();
}

QLayout* RunsTab::makeControls() {
    m_category->setObjectName("runsCategory");
    m_category->setAccessibleName(tr("Kind of hand"));
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(m_category);
    row->addWidget(makeSubjectBox("runsSubject", m_lab));
    addLabelledField(*row, m_hands, "runHands", tr("Hands"));
    addLabelledField(*row, m_runs, "runCount", tr("Runs"));
    row->addStretch();
    connect(m_category, &QComboBox::activated, this,
            [this](int place) { m_lab.study().setCategory(static_cast<HandCategory>(place)); });
    for (const QComboBox* box : {m_hands, m_runs})
        connect(box, &QComboBox::activated, this, &RunsTab::runMainCommand);
    return row;
}

void RunsTab::setUpCharts() {
    m_histogram->setObjectName("runHistogram");
    m_histogram->setModel(m_histogramModel);
    m_histogram->setAxisFormat(
        [](double runs) { return runs == std::floor(runs) ? Axis::compactNumber(runs) : QString(); });
    m_histogram->setLegend({{ChartSign::Bar, tr("dealt")}, {ChartSign::Curve, tr("exact binomial curve")}});
    m_ranges->setObjectName("runRanges");
    m_ranges->setLegend(
        {{ChartSign::Dashes, tr("exact")}, {ChartSign::Line, tr("holds it")}, {ChartSign::Alert, tr("misses it")}});
    m_zoom->setObjectName("zoomRuns");
    m_zoom->setFocusPolicy(Qt::TabFocus);
    m_histogramPanel->addTitleWidget(m_zoom);
    for (const auto& [panel, chart] : panelsAndCharts()) {
        panel->body()->setContentsMargins(16, 9, 16, 6);
        panel->body()->setSpacing(2);
        panel->body()->addWidget(chart);
        panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
}

void RunsTab::startIfOutOfDate() {
    if (isVisible() && m_lab.runs().counts().exact != m_lab.exactSample().exact)
        runMainCommand();
}

void RunsTab::showCounts() {
    const RunCounts& counts = m_lab.runs().counts();
    const QList<HandCategory> categories = counts.source.deck.categories();
    if (m_category->count() != categories.size()) {
        m_category->clear();
        for (const HandCategory offered : categories)
            m_category->addItem(PokerNames::of(offered));
    }
    const HandCategory category = std::min(m_lab.study().category(), categories.back());
    const Binomial distribution = counts.distributionOf(category);
    m_category->setCurrentIndex(static_cast<int>(category));
    m_histogramModel->follow(counts, category,
                             m_isZoomedIn ? RunHistogramModel::Scale::Counts : RunHistogramModel::Scale::Shares);
    m_histogram->setAxisTitles(m_isZoomedIn ? tr("Count in a run") : tr("Share of a run"), tr("Runs"));
    m_zoom->setText(m_isZoomedIn ? tr("show shares") : tr("zoom in on the counts"));
    m_histogramPanel->setTitle(
        tr("%1 in runs of %2").arg(PokerNames::of(category), PokerNumbers::hands(counts.handsPerRun)),
        tr("%1 expected").arg(PokerNumbers::expected(distribution.mean())));

    const qint64 held = counts.runsThatHeld(category);
    const auto shown = static_cast<int>(std::min<qint64>(m_lab.runs().order().runs, RunCounts::firstRunsKept));
    m_rangesModel->follow(counts, category);
    m_ranges->setReference(distribution.chance);
    m_ranges->setRowsExpected(shown);
    m_ranges->setAxisTitles(tr("Runs 1 to %1").arg(shown), tr("Share"));
    m_rangesPanel->setTitle(
        tr("The 95% range held the truth in %1 of %2 runs")
            .arg(locale().toString(held), locale().toString(counts.runs)),
        PokerNumbers::percent(static_cast<double>(held) / static_cast<double>(std::max<qint64>(counts.runs, 1)), 1));
    for (const auto& [panel, chart] : panelsAndCharts()) {
        chart->setAccessibleName(panel->accessibleName());
        chart->setCaption(caption());
    }
    emit headerChanged();
}

QList<std::pair<Panel*, ChartView*>> RunsTab::panelsAndCharts() const {
    return {{m_histogramPanel, m_histogram}, {m_rangesPanel, m_ranges}};
}

QString RunsTab::caption() const {
    const RunCounts& counts = m_lab.runs().counts();
    return tr("%Ln run(s) of %1 · seed %2", nullptr, static_cast<int>(counts.runs))
        .arg(PokerNumbers::hands(counts.handsPerRun), QString::number(counts.source.seed));
}

} // namespace parlor
