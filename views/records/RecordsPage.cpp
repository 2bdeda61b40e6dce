#include "views/records/RecordsPage.h"

#include "views/common/controls/Controls.h"
#include "views/records/PlayersPanel.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

namespace parlor {

RecordsPage::RecordsPage(Records& records, std::function<PlayerName()> person, QWidget* parent)
    : Page(parent),
      m_person(std::move(person)),
      m_tabs(new QTabBar),
      m_stack(new QStackedWidget),
      m_players(new PlayersPanel(records, m_person)) {
    setHeading(tr("Records"));
    m_tabs->setObjectName("recordTabs");
    m_tabs->setAccessibleName(tr("Games"));
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setElideMode(Qt::ElideRight);
    m_tabs->addTab(tr("Players"));
    m_stack->addWidget(m_players);
    const QList<QAction*> commands = m_players->commands();
    setPrimary(*addHeaderButton(commands.first()));
    addToMenu(Menu::Edit, commands);

    auto* body = new QVBoxLayout;
    body->addWidget(m_tabs);
    body->addWidget(m_stack, 1);
    setBody(body);
    setFocusProxy(m_tabs);

    connect(m_tabs, &QTabBar::currentChanged, this, &RecordsPage::refresh);
    connect(&records, &Records::gameAdded, this, &RecordsPage::refresh);
    connect(&records, &Records::playersChanged, this, &RecordsPage::refresh);
    connect(&records, &Records::repliesChanged, this, &RecordsPage::refresh);
    connect(m_players, &PlayersPanel::personChosen, this, &RecordsPage::personChosen);
    connect(m_players, &PlayersPanel::commandEnded, this, &Page::showError);
    // A command from the menu first shows whom it is about.
    for (const QAction* command : commands)
        connect(command, &QAction::triggered, this, [this] { m_tabs->setCurrentIndex(m_tabs->count() - 1); });
}

int RecordsPage::addTab(const QString& title, const RecordsTab& contents) {
    auto* tab = new QWidget;
    auto* layout = new QVBoxLayout(tab);
    layout->setContentsMargins({});
    layout->setSpacing(Panel::spacing);
    if (contents.chart)
        layout->addWidget(contents.chart, 1);
    for (RecordsPanel* panel : contents.panels)
        layout->addWidget(panel, 1);
    const int place = m_stack->insertWidget(m_tabs->insertTab(m_tabs->count() - 1, title), tab);
    m_tabs->setCurrentIndex(0);
    return place;
}

void RecordsPage::setTabHidden(int place, bool hidden) {
    if (hidden && m_tabs->currentIndex() == place)
        m_tabs->setCurrentIndex(0);
    m_tabs->setTabVisible(place, !hidden);
}

void RecordsPage::refresh() {
    if (!isVisible())
        return;
    setHints(tr("Playing now: %1 · ← → choose a game · a column's title sorts by it").arg(m_person().shown()));
    m_stack->setCurrentIndex(m_tabs->currentIndex());
    m_players->refresh();
    for (RecordsPanel* panel : m_stack->currentWidget()->findChildren<RecordsPanel*>())
        panel->refresh();
}

QString RecordsPage::helpText() const {
    return tr("## Records\n\n"
              "Every finished game is kept here, by player. A streak counts wins in a row; a loss or a tie ends it.\n\n"
              "In Connect Four each seat has its own name. The results of the other games go to whoever is playing "
              "now, whom you choose under Players. There you can also rename a player, reset their results or delete "
              "them. Their opponents keep their own results.\n\n"
              "### Keys\n\n"
              "| Key | Does |\n|---|---|\n"
              "| ← → | Choose a game |\n"
              "| Tab | Goes to the next table |\n"
              "| Enter | Opens the selected game for review |\n"
              "| F2 | Renames the selected player |\n"
              "| Space | Sorts a table by the column that has the focus |\n");
}

bool RecordsPage::event(QEvent* event) {
    // A second running copy may have added results since.
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate)
        refresh();
    return Page::event(event);
}

} // namespace parlor
