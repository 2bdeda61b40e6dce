#include "views/connect4/PositionDialog.h"

#include "models/connect4/coach/CoachWords.h"
#include "views/common/Announcer.h"
#include "views/common/controls/Controls.h"
#include "views/connect4/board/EditingBoardView.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace parlor {

PositionDialog::PositionDialog(const MoveHistory& game, DiscColour starter, const QString& warning, QWidget* parent)
    : QDialog(parent), m_editor(new PositionEditor(game, starter, this)) {
    setObjectName("position");
    setWindowTitle(tr("Set up a position"));
    auto* board = new EditingBoardView(*m_editor, this);
    auto* handLabel = new QLabel(tr("Next disc"));
    m_hand = new QComboBox(this);
    m_hand->setObjectName("nextDisc");
    const CoachWords words(DiscColour::Red);
    m_hand->addItems({words.nameOf(Side::First), words.nameOf(Side::Second)});
    handLabel->setBuddy(m_hand);
    auto* clear = new QPushButton(tr("Clear"), this);
    clear->setObjectName("clearPosition");
    clear->setAutoDefault(false);
    m_verdict = makeLabel();
    m_verdict->setObjectName("positionVerdict");
    m_verdict->setFont(strongFont(font()));
    m_verdict->setAlignment(Qt::AlignTop);
    m_play = new QPushButton(tr("Play from here"));
    m_play->setObjectName("playPosition");
    setPrimary(*m_play);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(m_play, QDialogButtonBox::AcceptRole);

    auto* hand = new QHBoxLayout;
    hand->addWidget(handLabel);
    hand->addWidget(m_hand, 1);
    hand->addWidget(clear);
    auto* side = new QVBoxLayout;
    side->setSpacing(12);
    side->addWidget(makeLabel(tr("Click an empty cell to drop a disc, and a disc to change its colour. A right click "
                                 "takes the top disc out.")));
    side->addWidget(makeLabel(tr("← → choose, Space drops, ↑ changes the next disc, ↓ takes one out"), Tone::Quiet));
    side->addLayout(hand);
    side->addWidget(m_verdict, 1);
    if (!warning.isEmpty())
        side->addWidget(makeLabel(warning, Tone::Quiet));
    side->addWidget(buttons);
    auto* halves = new QHBoxLayout(this);
    halves->setContentsMargins(18, 16, 18, 16);
    halves->setSpacing(22);
    halves->addWidget(board, 4);
    halves->addLayout(side, 3);
    resize(48 * textUnit(), 28 * textUnit());
    m_play->setDefault(true);
    board->setFocus();

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(clear, &QPushButton::clicked, m_editor, &PositionEditor::clear);
    connect(clear, &QPushButton::clicked, board, qOverload<>(&QWidget::setFocus));
    connect(m_hand, &QComboBox::activated, this,
            [this](int item) { m_editor->takeInHand(static_cast<DiscColour>(item)); });
    connect(m_editor, &PositionEditor::verdictChanged, this, &PositionDialog::refresh);
    refresh();
}

void PositionDialog::refresh() {
    m_hand->setCurrentIndex(indexOf(m_editor->moverColour()));
    m_play->setEnabled(m_editor->reached().has_value());
    if (m_verdict->text() != m_editor->verdict())
        Announcer::say(*this, m_editor->verdict());
    m_verdict->setText(m_editor->verdict());
}

} // namespace parlor
