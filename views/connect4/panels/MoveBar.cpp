#include "views/connect4/panels/MoveBar.h"

#include "models/connect4/BoardNotation.h"
#include "views/common/controls/Controls.h"
#include "views/connect4/board/BoardMarks.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace parlor {

MoveBar::MoveBar(const BoardModel& board, QWidget& parent)
    : QWidget(&parent),
      m_board(board),
      m_fill(makeAction("fillBoard", tr("Fill the boar&d for me"), Qt::CTRL | Qt::Key_B, this)),
      m_fillButton(makeButton(m_fill)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addStretch();
    row->addWidget(m_fillButton);
    for (int kind = 0; kind < BoardMove::kindCount; ++kind) {
        const BoardMove move{static_cast<BoardMove::Kind>(kind)};
        if (move.hasColumn())
            continue;
        const QString key = BoardNotation::move(move).toUpper();
        const Entry entry{move, new QPushButton(QString("%1  (%2)").arg(BoardModel::describe(move), key)), new QLabel};
        entry.button->setObjectName("move" + key);
        entry.button->setFocusPolicy(Qt::TabFocus);
        entry.verdict->setFont(strongFont(font(), 0.92));
        connect(entry.button, &QPushButton::clicked, this, [this, move] { emit moveWanted(move); });
        row->addWidget(entry.button);
        row->addWidget(entry.verdict);
        m_entries.push_back(entry);
    }
    row->addStretch();
    connect(&board, &BoardModel::moved, this, &MoveBar::refresh);
    connect(&board, &BoardModel::turnChanged, this, &MoveBar::refresh);
    connect(&board, &BoardModel::headerDataChanged, this, &MoveBar::refresh);
    refresh();
}

void MoveBar::setWanted(bool wanted) {
    m_isWanted = wanted;
    refresh();
}

void MoveBar::refresh() {
    const bool isSettingUp = m_board.isSettingUp();
    m_fill->setEnabled(isSettingUp);
    m_fillButton->setHidden(!isSettingUp);
    bool hasButtons = isSettingUp;
    for (const auto& [move, button, label] : m_entries) {
        const bool exists = m_board.hasMoveKind(move.kind);
        const std::optional<MoveVerdict> verdict = m_board.verdict(move);
        hasButtons = hasButtons || exists;
        button->setHidden(!exists || isSettingUp);
        button->setEnabled(m_board.offers(move));
        label->setHidden(!verdict);
        if (verdict) {
            label->setText(verdict->shortLabel());
            label->setToolTip(verdict->explanation());
            label->setForegroundRole(roleOf(toneOf(*verdict)));
        }
    }
    setHidden(!hasButtons || !m_isWanted);
}

} // namespace parlor
