#include "views/poker/lab/ClassTab.h"

#include "models/common/SafeSave.h"
#include "models/poker/PokerNames.h"
#include "models/poker/PokerNumbers.h"
#include "models/poker/lab/ProbabilityLab.h"
#include "models/poker/lab/tally/GroupSharesModel.h"
#include "models/poker/lab/tally/TallyReader.h"
#include "models/poker/odds/SampleStatistics.h"
#include "models/poker/odds/StatisticsModel.h"
#include "views/common/Announcer.h"
#include "views/common/Dialogs.h"
#include "views/common/controls/Controls.h"
#include "views/poker/PokerControls.h"
#include "views/poker/lab/TallyTable.h"
#include "views/poker/odds/LabControls.h"
#include "views/poker/odds/SharesPanel.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QGuiApplication>
#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QPushButton>

namespace parlor {

ClassTab::ClassTab(ProbabilityLab& lab)
    : m_tallies(lab.tallies()),
      m_study(lab.study()),
      m_totalModel(new StatisticsModel(this)),
      m_groupsModel(new GroupSharesModel(this)),
      m_cards(makeCardsBox("classCards", m_tallies.sheet().cardsPerHand)),
      m_table(new TallyTable(&m_tallies)),
      m_message(makeLabel()),
      m_shares(new SharesPanel("classBars", new QItemSelectionModel(m_totalModel, this),
                               {StatisticsModel::Hand, StatisticsModel::Share, StatisticsModel::Exact})),
      m_groups(
          new BarChart({GroupSharesModel::Group, GroupSharesModel::Share, GroupSharesModel::Exact}, Qt::Horizontal)),
      m_groupsPanel(new Panel),
      m_open(makeAction("openTallies", tr("Open tallies…"), QKeySequence::Open, this)),
      m_save(makeAction("saveTallies", tr("Save tallies as CSV…"), QKeySequence::Save, this)),
      m_paste(makeAction("pasteTallies", tr("Paste"), QKeySequence::Paste, this)),
      m_rename(makeAction("renameGroup", tr("Rename group…"), {}, this)),
      m_remove(makeAction("removeGroup", tr("Remove group…"), {}, this)),
      m_clear(makeAction("clearTallies", tr("Remove all groups…"), {}, this)) {
    layOut();
    connectCommands();
    shareCategory(m_shares->chart(), m_study);
    connect(&m_tallies, &ClassTallies::sheetChanged, this, [this] {
        showTallies();
        Announcer::say(*this, m_tallies.firstFault());
    });
    connect(&m_study, &DealStudy::categoryChanged, this, &ClassTab::showTallies);
    connect(m_cards, &QComboBox::activated, this,
            [this] { m_tallies.setCardsPerHand(m_cards->currentData().toInt()); });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& cell) {
        if (cell.isValid() && cell.row() < handCategoryCount)
            m_study.setCategory(handCategories[cell.row()]);
        showTallies();
    });
    showTallies();
}

void ClassTab::open(const QString& path) {
    const Result<QList<Tally>> read = TallyReader::readFile(path, m_tallies.total().exact, ClassTallies::maxCells);
    const Result<int> added = read ? m_tallies.add(*read) : read.failure();
    if (!added)
        emit told(added.failure());
    else
        emit told(*added == 0 ? tr("These groups are there already.") : tr("Added %n group(s).", nullptr, *added));
}

LabTab::Header ClassTab::header() const {
    return {m_tallies.total().hands() == 0 ? tr("Type each group's counts, or paste them") : caption(), m_open->text()};
}

void ClassTab::runMainCommand() {
    chooseFileToOpen(this, tr("Open tallies…").remove(u'…'), tr("Tables (*.csv *.tsv *.txt);;All files (*)"),
                     [this](const QString& path) { open(path); });
}

LabReport ClassTab::report() const {
    return {tr("Our class"),
            {caption(), m_message->text()},
            &m_tallies,
            {figureOf(m_shares->chart()), figureOf(*m_groups)}};
}

QList<QAction*> ClassTab::commands(Page::Menu menu) const {
    switch (menu) {
    case Page::Menu::File: return {m_open, m_save};
    case Page::Menu::Edit: return {m_paste, m_rename, m_remove, m_clear};
    default: return {};
    }
}

void ClassTab::layOut() {
    m_groups->setObjectName("groupBars");
    m_groups->setModel(m_groupsModel);
    m_groups->setAxisFormat(PokerNumbers::shortestPercent);
    m_groups->setAxisTitles(tr("Share of hands"), {});
    m_groupsPanel->body()->addWidget(m_groups);
    m_message->setObjectName("tallyMessage");
    auto* sheet = new Panel;
    sheet->body()->addWidget(m_table, 1);
    sheet->body()->addWidget(m_message);
    for (Panel* panel : {sheet, m_groupsPanel}) {
        panel->body()->setContentsMargins(14, 8, 14, 8);
        panel->body()->setSpacing(4);
        panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

    auto* controls = new QHBoxLayout;
    controls->setSpacing(6);
    controls->addWidget(m_cards);
    controls->addWidget(makeButton(m_paste));
    controls->addWidget(makeMenuButton("groupMenu", tr("Group"), {m_rename, m_remove, m_clear}));
    controls->addStretch();
    auto* left = new QVBoxLayout;
    left->setSpacing(8);
    left->addLayout(controls);
    left->addWidget(sheet, 1);
    auto* right = new QVBoxLayout;
    right->addWidget(m_shares, 1);
    right->addWidget(m_groupsPanel, 1);
    auto* body = new QHBoxLayout(this);
    body->setContentsMargins({});
    body->setSpacing(Panel::spacing);
    body->addLayout(left, 4);
    body->addLayout(right, 3);
    setFocusProxy(m_table);
}

void ClassTab::connectCommands() {
    connect(m_open, &QAction::triggered, this, &ClassTab::runMainCommand);
    connect(m_save, &QAction::triggered, this, &ClassTab::save);
    connect(m_rename, &QAction::triggered, this, &ClassTab::renameGroup);
    connect(m_remove, &QAction::triggered, this, &ClassTab::removeGroup);
    connect(m_table->horizontalHeader(), &QHeaderView::sectionDoubleClicked, this, [this](int column) {
        m_table->setCurrentIndex(m_tallies.index(0, column));
        m_rename->trigger();
    });
    connect(m_paste, &QAction::triggered, this, [this] {
        const Status pasted = m_tallies.paste(QGuiApplication::clipboard()->text(), m_table->currentIndex());
        emit told(pasted ? Result(QString()) : pasted.failure());
    });
    connect(m_clear, &QAction::triggered, this, [this] {
        askToChoose(this, tr("Remove every group's tally?"), {},
                    {{"removeTallies", tr("&Remove"), QMessageBox::DestructiveRole,
                      [this] { m_tallies.setSheet({m_tallies.sheet().cardsPerHand, {}}); }}});
    });
}

void ClassTab::save() {
    // A count that is still being typed belongs in the file too.
    m_table->setFocus();
    chooseFileToSave(this, tr("Save tallies as CSV…").remove(u'…'), "tallies.csv", tr("CSV files (*.csv)"),
                     [this](const QString& path) {
                         const Status saved = SafeSave::save(path, m_tallies.csv());
                         emit told(saved ? Result(tr("Saved %1.").arg(QDir::toNativeSeparators(path)))
                                         : saved.failure());
                     });
}

void ClassTab::renameGroup() {
    const int column = m_table->currentIndex().column();
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename group…").remove(u'…'));
    dialog->setLabelText(tr("The group's name"));
    dialog->setTextValue(m_tallies.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
    connect(dialog, &QInputDialog::textValueSelected, this, [this, column](const QString& name) {
        m_tallies.setHeaderData(column, Qt::Horizontal, name, Qt::EditRole);
    });
    dialog->open();
}

void ClassTab::removeGroup() {
    const int column = m_table->currentIndex().column();
    askToChoose(
        this,
        tr("Remove the tally of %1?").arg(m_tallies.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()), {},
        {{"removeTallies", tr("&Remove"), QMessageBox::DestructiveRole,
          [this, column] { m_tallies.removeGroup(column); }}});
}

void ClassTab::showTallies() {
    const OddsSample& total = m_tallies.total();
    const ExactValues exact = m_study.exactValues();
    const HandCategory category = std::min(m_study.category(), HandCategory::RoyalFlush);
    m_totalModel->setSample(total, exact);
    m_groupsModel->follow(m_tallies.tallies(), total, category, exact);
    m_shares->showFor(total.hands(), exact);
    m_shares->chart().setCaption(caption());
    m_groupsPanel->setTitle(tr("%1, group by group").arg(PokerNames::of(category)));
    m_groups->setAccessibleName(m_groupsPanel->accessibleName());
    m_groups->setLegend(m_shares->chart().key().legend);
    m_groups->setCaption(caption());

    const QString fault = m_tallies.firstFault();
    m_message->setText(fault.isEmpty() ? verdict() : fault);
    m_message->setForegroundRole(roleOf(fault.isEmpty() ? Tone::Normal : Tone::Bad));
    for (QAction* action : {m_rename, m_remove})
        action->setEnabled(m_table->currentIndex().column() >= ClassTallies::FirstGroup);
    emit headerChanged();
}

QString ClassTab::caption() const {
    return tr("%1 from %n group(s)", nullptr, static_cast<int>(m_tallies.tallies().size()))
        .arg(PokerNumbers::hands(m_tallies.total().hands()));
}

QString ClassTab::verdict() const {
    const OddsSample& total = m_tallies.total();
    if (total.hands() == 0)
        return tr("Shuffle real cards, deal hands, and count each kind. Each group has a column.");
    return m_study.exactValues() == ExactValues::Shown ? FairnessTest::of(total.counts, total.exact).sentence()
                                                       : QString();
}

} // namespace parlor
