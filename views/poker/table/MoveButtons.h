#pragma once

#include "models/poker/table/TableGame.h"

#include <QWidget>

#include <chrono>
#include <functional>

class QAction;
class QPushButton;

namespace parlor {

/// The person's commands, as menu actions and as buttons under the table. Fold, call and raise keep their places, and
/// for a moment after the buttons change they take no click, which was surely meant for what stood there before.
class MoveButtons : public QWidget {
    Q_OBJECT

public:
    using Moment = std::chrono::steady_clock::time_point;

    static constexpr std::chrono::milliseconds settlingTime{350};

    explicit MoveButtons(QWidget* parent = nullptr);

    QList<QAction*> commands() const;
    void showGame(const TableGame& game, CardSet marked);
    /// For a test, which must not depend on how fast it runs.
    void setClock(std::function<Moment()> now) { m_now = std::move(now); }

signals:
    void moveChosen(const parlor::TableMove& move);
    void earlyChoiceMade(parlor::EarlyChoice choice);
    void nextHandWanted();
    void endlessTableWanted();
    void hurryWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Row = std::array<QAction*, 3>;

    QAction* addCommand(const QString& name, const QString& text, const QList<QKeySequence>& keys);
    Row rowFor(const TableGame& game);
    void showRow(const Row& row);

    QAction* m_fold;
    QAction* m_call;
    QAction* m_raise;
    QAction* m_earlyFold;
    QAction* m_earlyCall;
    QAction* m_standPat;
    QAction* m_draw;
    QAction* m_hurry;
    QAction* m_next;
    QAction* m_return;
    CardSet m_marked;
    Row m_row{};
    std::array<QPushButton*, 3> m_buttons{};
    std::function<Moment()> m_now = std::chrono::steady_clock::now;
    Moment m_changedAt;
    qsizetype m_eventsSeen = 0;
};

} // namespace parlor
