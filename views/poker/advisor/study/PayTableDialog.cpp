#include "views/poker/advisor/study/PayTableDialog.h"

#include "models/poker/PokerNumbers.h"
#include "models/poker/advisor/StudyModels.h"
#include "models/poker/draw/strategy/HoldWords.h"
#include "views/charts/LineChart.h"
#include "views/common/controls/Controls.h"
#include "views/common/controls/Panel.h"
#include "views/common/print/PrintPreview.h"
#include "views/poker/PokerControls.h"
#include "views/poker/advisor/AdvisorDelegates.h"
#include "views/poker/advisor/study/StrategyPrintout.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>

#include <cmath>

namespace parlor {

namespace {

/// A table that is only read, and that Ctrl+C copies whole.
QTableView* makeStudyTable(const QString& name, const QString& title, QAbstractItemModel* model) {
    QTableView* table = makeTable(name, title, model);
    QAction* copy = makeCopyTableAction(name + "Copy", *model, table);
    table->addAction(copy);
    table->setContextMenuPolicy(Qt::ActionsContextMenu);
    return table;
}

} // namespace

PayTableDialog::PayTableDialog(PayTableStudy& study, const CardPainter& cards, Tab tab, QWidget* parent)
    : QDialog(parent),
      m_study(study),
      m_strategy(new StrategyModel(study, this)),
      m_returnSummary(makeLabel()),
      m_strategySummary(makeLabel()),
      m_print(makeAction("printStrategy", tr("&Print…"), QKeySequence::Print, this)) {
    setObjectName("payTableDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(study.payTable().title());
    auto* tabs = new QTabWidget;
    tabs->setObjectName("payTableTabs");
    tabs->setAccessibleName(windowTitle());
    tabs->setDocumentMode(true);
    tabs->addTab(makeReturnTab(), tr("Return"));
    tabs->addTab(makePurseTab(), tr("Purse"));
    tabs->addTab(makeStrategyTab(cards), tr("Strategy card"));
    tabs->setCurrentIndex(static_cast<int>(tab));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(tabs);
    layout->addWidget(buttons);
    resize((QSize(800, 560) * fontGrowth()).boundedTo(parent->window()->size()));

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_print, &QAction::triggered, this, [this] {
        (new PrintPreview(strategyPrintout(*m_study.card(), m_study.payTable(), m_strategy->summary()), this))->open();
    });
    connect(&study, &PayTableStudy::playChanged, this, &PayTableDialog::followStudy);
    connect(&study, &PayTableStudy::cardChanged, this, &PayTableDialog::followStudy);
    study.askForDetails();
    followStudy();
}

QWidget* PayTableDialog::makeReturnTab() {
    QTableView* table =
        makeStudyTable("returnTable", tr("Each hand's chance and share of the return"), new ReturnModel(m_study, this));
    stretchRows(*table);
    table->horizontalHeader()->setSectionResizeMode(ReturnModel::Hand, QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(ReturnModel::Pays, QHeaderView::ResizeToContents);
    m_returnSummary->setObjectName("returnSummary");
    auto* panel = new Panel;
    panel->body()->addWidget(m_returnSummary);
    panel->body()->addWidget(table, 1);
    return panel;
}

QWidget* PayTableDialog::makePurseTab() {
    auto* model = new PurseModel(m_study, this);
    auto* chart = new LineChart(model, {PurseModel::Hands, PurseModel::Middle, PurseModel::Low, PurseModel::High});
    chart->setObjectName("purseChart");
    chart->setAccessibleName(tr("Where a purse is likely to be"));
    chart->setCaption(m_study.payTable().title());
    chart->setAxisTitles(tr("Hands played"), tr("Stakes won or lost"));
    chart->setLegend({{ChartSign::Line, tr("the middle player")},
                      {ChartSign::Band, tr("nine players in ten")},
                      {ChartSign::Dashes, tr("even")}});
    chart->setXAxis(AxisScale::Logarithmic, Axis::compactNumber);
    chart->setYAxis(PurseModel::writtenGain);
    chart->setReference(0.0);

    QTableView* table = makeStudyTable("purseTable", tr("The purse in figures"), model);
    table->setFixedHeight(table->horizontalHeader()->sizeHint().height() +
                          3 * table->verticalHeader()->defaultSectionSize() + 2);
    // The rows between only shape the chart.
    const auto showPowersOfTen = [table, model] {
        for (int row = 0; row < model->rowCount(); ++row) {
            const int hands = model->index(row, PurseModel::Hands).data(PurseModel::NumberRole).toInt();
            table->setRowHidden(row, hands != 100 && hands != 1000 && hands != 10'000);
        }
    };
    connect(model, &QAbstractItemModel::rowsInserted, table, showPowersOfTen);
    showPowersOfTen();
    auto* panel = new Panel(chart->accessibleName());
    panel->body()->addWidget(chart, 1);
    panel->body()->addWidget(table);
    return panel;
}

QWidget* PayTableDialog::makeStrategyTab(const CardPainter& cards) {
    const VideoPoker& game = m_study.payTable().game();
    QTableView* table = makeStudyTable("strategyCard", tr("Kinds of hold, best first"), m_strategy);
    table->setFont(scaledFont(table->font(), 0.93));
    table->setColumnHidden(StrategyModel::Section, game.wild == VideoPoker::Wild::None);
    table->setItemDelegateForColumn(StrategyModel::Example, new KeptCardsDelegate(cards, table));
    QHeaderView* header = table->horizontalHeader();
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(StrategyModel::Detail, QHeaderView::Stretch);
    header->setSectionResizeMode(StrategyModel::Example, QHeaderView::Fixed);
    header->resizeSection(StrategyModel::Example, 8 * textUnit());
    table->setWordWrap(true);
    table->verticalHeader()->setMinimumSectionSize(table->verticalHeader()->defaultSectionSize());
    table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_strategySummary->setObjectName("strategySummary");
    QPushButton* print = makeButton(m_print);
    print->setAutoDefault(false);
    print->addAction(m_print);
    auto* top = new QHBoxLayout;
    top->addWidget(m_strategySummary, 1);
    top->addWidget(print);
    auto* panel = new Panel;
    panel->body()->addLayout(top);
    panel->body()->addWidget(table, 1);
    panel->body()->addWidget(makeLabel(HoldWords::cardRules(game), Tone::Quiet));
    return panel;
}

void PayTableDialog::followStudy() {
    const QString waiting = tr("Trying every hold of every hand…");
    const std::optional<PerfectPlay>& play = m_study.play();
    m_returnSummary->setText(play ? tr("Perfect play returns %1 of what is staked. The variance is %2, so one hand's "
                                       "standard deviation is %3 "
                                       "stakes.")
                                        .arg(PokerNumbers::percent(play->payback, 6),
                                             locale().toString(play->variance, 'f', 4),
                                             locale().toString(std::sqrt(play->variance), 'f', 2))
                                  : waiting);
    const QString summary = m_strategy->summary();
    m_strategySummary->setText(summary.isEmpty() ? waiting : summary);
    m_print->setEnabled(!summary.isEmpty());
}

} // namespace parlor
