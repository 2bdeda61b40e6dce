#include "views/poker/advisor/PayTablePanel.h"

#include "models/poker/PokerNumbers.h"
#include "models/poker/advisor/PayTableModel.h"
#include "views/common/controls/Controls.h"
#include "views/poker/PokerControls.h"
#include "views/poker/advisor/AdvisorDelegates.h"
#include "views/poker/advisor/study/PayTableDialog.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QTableView>

namespace parlor {

PayTablePanel::PayTablePanel(DrawAdvisor& advisor, const CardPainter& cards, QWidget* parent)
    : Panel({}, parent),
      m_advisor(advisor),
      m_games(makeGamesMenu()),
      m_showReturn(makeAction("showReturn", tr("&Return and purse…"), Qt::CTRL | Qt::Key_I, this)),
      m_showStrategy(makeAction("showStrategy", tr("&Strategy card…"), Qt::CTRL | Qt::Key_K, this)),
      m_chooser(fitToTitleLine(
          makeMenuButton("choosePayTable", {}, m_games->actions() << nullptr << m_showReturn << m_showStrategy))) {
    m_chooser->setAccessibleName(tr("Choose a game and a pay table"));
    addTitleWidget(m_chooser);

    QTableView* table = makeTable("payTable", tr("Pay table and chances"), new PayTableModel(advisor, this));
    stretchRows(*table);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setEditTriggers(QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    table->setItemDelegateForColumn(PayTableModel::Pays, new PayDelegate(table));
    table->setItemDelegateForColumn(PayTableModel::Chance, new ChanceBarDelegate(table));
    table->horizontalHeader()->setSectionResizeMode(PayTableModel::Hand, QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(PayTableModel::Pays, QHeaderView::ResizeToContents);
    table->setCurrentIndex(table->model()->index(0, PayTableModel::Pays));
    body()->setContentsMargins(12, 10, 12, 10);
    body()->setSpacing(0);
    body()->addWidget(table);

    connect(table, &QTableView::clicked, table, [table](const QModelIndex& index) {
        if (index.flags().testFlag(Qt::ItemIsEditable))
            table->edit(index);
    });
    const auto opening = [this, &cards](PayTableDialog::Tab tab) {
        return [this, &cards, tab] { (new PayTableDialog(m_advisor.study(), cards, tab, this))->open(); };
    };
    connect(m_showReturn, &QAction::triggered, this, opening(PayTableDialog::Tab::Return));
    connect(m_showStrategy, &QAction::triggered, this, opening(PayTableDialog::Tab::Strategy));
    connect(&advisor.study(), &PayTableStudy::playChanged, this, &PayTablePanel::showPayback);
    showPayback();
}

QList<QAction*> PayTablePanel::menuActions() const {
    return {m_games->menuAction(), m_showReturn, m_showStrategy};
}

QMenu* PayTablePanel::makeGamesMenu() {
    auto* games = new QMenu(tr("&Video poker game"), this);
    for (const VideoPoker& game : VideoPoker::all()) {
        QMenu* tables = games->addMenu(game.title);
        for (const QString& name : game.usualTables) {
            const PayTable table = *PayTable::fromName(name, game);
            QStringList parts{name};
            // A longer name is easier to read from the pay table itself.
            for (const int place : game.namingPlaces.size() <= 3 ? game.namingPlaces : QList<int>())
                parts.append(tr("%1 pays %2").arg(game.finalHands[place].name(), QString::number(table.pay(place))));
            QAction* action = makeAction(game.key + u' ' + name, parts.join(QStringLiteral(" · ")), {}, this);
            tables->addAction(action);
            connect(action, &QAction::triggered, this, [this, table] { m_advisor.setPayTable(table); });
        }
    }
    return games;
}

void PayTablePanel::showPayback() {
    const PayTable& table = m_advisor.payTable();
    const std::optional<PerfectPlay>& play = m_advisor.study().play();
    const auto share = [&play](int decimals) { return play ? PokerNumbers::percent(play->payback, decimals) : "…"; };
    const QString wholeTitle = tr("Perfect play returns %1").arg(share(6));
    const QString& game = table.game().title;
    const bool hasShortName = table.name().count(u'/') < table.game().namingPlaces.size();
    // The title and the chooser share a line, and say less as it gets shorter.
    const QList<std::pair<QString, QString>> lines{
        {wholeTitle, hasShortName ? table.title() : game},
        {tr("Returns %1").arg(share(6)), hasShortName ? table.title() : game},
        {tr("Returns %1").arg(share(6)), game},
        {tr("Returns %1").arg(share(2)), game},
        {share(2), game}};
    const auto widthOfChooser = [this](const QString& text) { return fontMetrics().horizontalAdvance(text) + 28; };
    const auto line = std::find_if(lines.begin(), lines.end() - 1, [&](const std::pair<QString, QString>& texts) {
        return QFontMetrics(strongFont(font())).horizontalAdvance(texts.first) + widthOfChooser(texts.second) + 42 <=
               width();
    });
    setTitle(line->first);
    setAccessibleName(wholeTitle);
    m_chooser->setText(line->second);
    m_chooser->setToolTip(table.title() + u'\n' + wholeTitle);
    m_chooser->setFixedWidth(widthOfChooser(line->second));
}

} // namespace parlor
