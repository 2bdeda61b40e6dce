#include "views/poker/equity/EquityDetails.h"

#include "models/poker/PokerNumbers.h"
#include "models/poker/equity/study/EquityWords.h"
#include "views/charts/BarChart.h"
#include "views/common/Announcer.h"
#include "views/common/controls/Controls.h"
#include "views/common/controls/ElidedLabel.h"
#include "views/poker/equity/CardRow.h"
#include "views/poker/equity/EquityMap.h"
#include "views/poker/equity/PickerPanel.h"

#include <QFormLayout>
#include <QSpinBox>
#include <QStackedWidget>
#include <QTabBar>

namespace parlor {

namespace {

double widestMargin(const FigureTable& table) {
    double widest = 0;
    for (int row = 0; row < table.rowCount(); ++row)
        widest = std::max(widest, table.share(row, EquityTables::Margin).value_or(0));
    return widest;
}

} // namespace

EquityDetails::EquityDetails(EquityStudy& study, EquityTables& tables, const CardPainter& cards, QWidget* parent)
    : Panel({}, parent),
      m_study(study),
      m_tables(tables),
      //: Five tabs in a narrow row: keep each to one short word.
      m_tabs(
          makeLowTabs("detailTabs", tr("Details"), {tr("Outs"), tr("Streets"), tr("Hands"), tr("Grid"), tr("Call")})),
      m_sentence(makeLabel()),
      m_stack(new QStackedWidget),
      m_outs(new CardRow(cards)),
      m_nextCardsTitle(new ElidedLabel),
      m_nextCards(new EquityMap(tables.nextCards)),
      m_streets(new BarChart({EquityTables::Name, EquityTables::Equity}, Qt::Vertical)),
      m_categories(new BarChart({.value = EquityTables::Subject, .second = EquityTables::Rival}, Qt::Horizontal)),
      m_kinds(new EquityMap(tables.kinds)),
      m_pot(makeChipsField("pot", 0)),
      m_call(makeChipsField("toCall", 1)),
      m_verdict(makeLabel()),
      m_reason(makeLabel()) {
    m_sentence->setObjectName("detailSentence");
    m_outs->setObjectName("outs");
    m_nextCards->setObjectName("nextCards");
    m_streets->setObjectName("streets");
    m_categories->setObjectName("finalHands");
    m_kinds->setObjectName("kinds");
    m_streets->setModel(&tables.streets);
    m_categories->setModel(&tables.categories);
    m_streets->setAxisTitles(EquityTables::tr("Street"), EquityTables::tr("Equity"));
    m_categories->setAxisTitles(tr("Share of hands"), {});
    for (BarChart* bars : {m_streets, m_categories})
        bars->setAxisFormat(PokerNumbers::shortestPercent);
    m_stack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    for (QWidget* tab : std::initializer_list<QWidget*>{layOutOuts(), m_streets, m_categories, m_kinds, layOutCall()})
        m_stack->addWidget(tab);
    body()->setContentsMargins(12, 4, 12, 10);
    body()->setSpacing(4);
    body()->addWidget(m_tabs);
    body()->addWidget(m_sentence);
    body()->addWidget(m_stack, 1);

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int tab) {
        m_stack->setCurrentIndex(tab);
        showFigures();
        Announcer::say(*this, m_sentence->text() + u' ' + (tab == Outs ? m_outs->accessibleName() : QString()));
    });
    connect(&tables, &EquityTables::changed, this, &EquityDetails::showFigures);
    connect(&study, &EquityStudy::stakesChanged, this, [this] {
        showCall();
        Announcer::say(*this, m_verdict->text());
    });
    showFigures();
}

ChartView* EquityDetails::chart() const {
    ChartView* open = QList<ChartView*>{m_nextCards, m_streets, m_categories, m_kinds}.value(m_tabs->currentIndex());
    return open && open->model()->rowCount() > 0 ? open : nullptr;
}

QWidget* EquityDetails::layOutOuts() {
    m_nextCardsTitle->setForegroundRole(roleOf(Tone::Quiet));
    m_nextCards->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* tab = new QWidget;
    auto* column = new QVBoxLayout(tab);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(m_outs, 1);
    column->addWidget(m_nextCardsTitle);
    column->addWidget(m_nextCards, 3);
    return tab;
}

QWidget* EquityDetails::layOutCall() {
    m_verdict->setObjectName("callVerdict");
    m_verdict->setFont(strongFont(font()));
    m_reason->setObjectName("callReason");
    auto* tab = new QWidget;
    auto* form = new QFormLayout(tab);
    form->setContentsMargins(0, 4, 0, 0);
    form->setVerticalSpacing(5);
    form->addRow(tr("Pot, with all bets"), m_pot);
    form->addRow(tr("Bet to call"), m_call);
    form->addRow(m_verdict);
    form->addRow(m_reason);
    return tab;
}

QSpinBox* EquityDetails::makeChipsField(const QString& name, int least) {
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setRange(least, EquityEntries::mostChips);
    field->setFixedHeight(textUnit() + 9);
    connect(field, &QSpinBox::valueChanged, this, [this] { m_study.setStakes(m_pot->value(), m_call->value()); });
    return field;
}

void EquityDetails::showFigures() {
    const std::optional<EquityFigures>& figures = m_study.figures();
    if (figures)
        nameCharts(*figures);
    m_sentence->setText(figures ? sentence(*figures) : tr("The reasons come here as soon as the hands can be dealt."));
    m_sentence->setHidden(m_sentence->text().isEmpty());
    m_outs->setCards(m_tables.turningCards());
    m_outs->setHidden(m_tables.turningCards().isEmpty());
    m_nextCardsTitle->setHidden(m_tables.nextCards.rowCount() == 0);
    m_nextCards->setHidden(m_tables.nextCards.rowCount() == 0);
    for (ChartView* view : std::initializer_list<ChartView*>{m_streets, m_categories, m_kinds})
        view->setEnabled(figures.has_value());
    showCall();
    emit chartChanged();
}

void EquityDetails::nameCharts(const EquityFigures& figures) {
    const QString subject = EquityEntries::nameOf(m_tables.subject());
    const QString rival = EquityEntries::nameOf(figures.now().rivalOf(m_tables.subject()));
    const auto name = [&](ChartView* view, const QString& title, double margin) {
        view->setAccessibleName(title);
        view->setCaption(EquityWords::summary(figures.entries()) + " · " + EquityWords::method(margin));
    };
    name(m_nextCards, tr("The equity of %1 after each next card").arg(subject), widestMargin(m_tables.nextCards));
    name(m_streets, tr("The equity of %1, street by street").arg(subject), widestMargin(m_tables.streets));
    name(m_categories, tr("How often each hand is made"), figures.now().margin());
    name(m_kinds, tr("The equity of each hand of %1").arg(subject), widestMargin(m_tables.kinds));
    m_nextCardsTitle->setText(tr("Equity in % after each card"));
    m_categories->setLegend({{ChartSign::Bar, subject}, {ChartSign::SecondBar, rival}});
    for (EquityMap* map : {m_nextCards, m_kinds})
        map->setEvenShare(1.0 / figures.now().matchup.players());
}

QString EquityDetails::sentence(const EquityFigures& figures) const {
    const auto marked = [](const QString& text, double margin) {
        return margin == 0 ? text : QStringLiteral("%1 (%2)").arg(text, EquityWords::method(margin));
    };
    const int subject = m_tables.subject();
    switch (m_tabs->currentIndex()) {
    case Outs: return marked(EquityWords::outs(figures, subject), widestMargin(m_tables.nextCards));
    case Streets: return marked(EquityWords::streets(figures, subject), widestMargin(m_tables.streets));
    case FinalHands: return marked(EquityWords::finalHand(figures.now(), subject), figures.now().margin());
    case Kinds: return marked(m_kinds->accessibleName(), widestMargin(m_tables.kinds));
    default: return {};
    }
}

void EquityDetails::showCall() {
    using enum EquityWords::Call::Verdict;
    const EquityEntries& entries = m_study.entries();
    for (const auto& [field, chips] : {std::pair(m_pot, entries.pot), std::pair(m_call, entries.call)}) {
        const QSignalBlocker quiet(field);
        if (field->value() != chips)
            field->setValue(chips);
    }
    const EquityWords::Call call =
        m_study.figures() ? EquityWords::call(m_study.figures()->now(), m_tables.subject(), entries.pot, entries.call)
                          : EquityWords::Call{Even, {}, {}};
    m_verdict->setText(call.headline);
    m_verdict->setForegroundRole(roleOf(call.verdict == Pays    ? Tone::Good
                                        : call.verdict == Loses ? Tone::Bad
                                                                : Tone::Normal));
    m_reason->setText(call.reason);
}

} // namespace parlor
