#include "views/connect4/ladder/LadderDialog.h"

#include "views/common/TabOrder.h"
#include "views/common/controls/Controls.h"
#include "views/common/controls/Panel.h"
#include "views/common/style/BadgePainter.h"
#include "views/connect4/ladder/LadderTexts.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

namespace parlor {

namespace {

Badge badgeOnRung(int rung) {
    using enum Animal;
    constexpr std::array<Animal, topRung> animals{Mouse, Frog, Rabbit, Penguin, Cat, Dog, Bear, Fox, Wolf, Owl};
    return Badge::of(animals.at(rung - 1));
}

} // namespace

LadderDialog::LadderDialog(Connect4Setup climb, const LadderProgress& progress, const QString& warning, QWidget* parent)
    : QDialog(parent), m_climb(std::move(climb)), m_table(makeTable("rungs", tr("Opponents"), &m_rows)) {
    setObjectName("ladderDialog");
    setWindowTitle(tr("The ladder"));
    const PlayerName person = m_climb.nameOf(m_climb.starter);
    listRungs(progress.highestBeaten(person.name));

    auto* panel = new Panel;
    panel->setTitle(person.shown(), m_climb.rules->title());
    panel->body()->addWidget(m_table);
    auto* play = new QPushButton(tr("Start"));
    play->setObjectName("start");
    setPrimary(*play);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(play, QDialogButtonBox::AcceptRole);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 16);
    layout->setSpacing(12);
    layout->addWidget(panel);
    layout->addWidget(makeLabel(QStringList{tr("Win without help to move up."), warning}.join(' '), Tone::Quiet));
    layout->addWidget(buttons);
    play->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_table, &QTableView::doubleClicked, this, &QDialog::accept);
}

Connect4Setup LadderDialog::setup() const {
    return setupOnRung(m_climb, topRung - m_table->currentIndex().row());
}

bool LadderDialog::focusNextPrevChild(bool next) {
    return moveFocusByLayout(*this, next);
}

void LadderDialog::listRungs(int highestBeaten) {
    constexpr int nameColumn = 1;
    constexpr int habitsColumn = 2;
    m_rows.setHorizontalHeaderLabels({tr("Rung"), tr("Opponent"), tr("How it plays"), tr("Progress")});
    for (int rung = topRung; rung >= 1; --rung) {
        const bool isNext = rung == highestBeaten + 1;
        const QString progress = rung <= highestBeaten ? "✓ " + tr("Climbed") : isNext ? tr("Up next") : QString();
        QList<QStandardItem*> cells;
        for (const QString& text :
             {QLocale().toString(rung), LadderTexts::animal(rung), LadderTexts::habits(rung), progress})
            cells.append(new QStandardItem(text));
        cells.front()->setTextAlignment(Qt::AlignCenter);
        cells[nameColumn]->setFont(strongFont(font()));
        cells[nameColumn]->setIcon(badgeIcon(badgeOnRung(rung)));
        m_rows.appendRow(cells);
    }
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    const int badgeSide = textUnit() * 7 / 4;
    m_table->setIconSize({badgeSide, badgeSide});
    m_table->verticalHeader()->setDefaultSectionSize(badgeSide + 6);
    QHeaderView& header = *m_table->horizontalHeader();
    header.setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header.setSectionResizeMode(QHeaderView::Fixed);
    m_table->resizeColumnsToContents();
    for (int column = nameColumn; column < header.count(); ++column)
        header.resizeSection(column, header.sectionSize(column) + textUnit());
    m_table->setMinimumSize(header.length(), header.sizeHint().height() + m_table->verticalHeader()->length());
    header.setSectionResizeMode(habitsColumn, QHeaderView::Stretch);
    m_table->setCurrentIndex(m_rows.index(std::max(0, topRung - highestBeaten - 1), nameColumn));
}

} // namespace parlor
