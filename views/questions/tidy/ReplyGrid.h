#pragma once

#include "models/questions/tidy/ReplyGridModel.h"

#include <QTableView>

namespace parlor {

/// Shows a branch's replies, and takes the missing ones by click or key.
class ReplyGrid : public QTableView {
    Q_OBJECT

public:
    explicit ReplyGrid(ReplyGridModel& replies, QWidget* parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void cycle(const QModelIndex& index);
    /// Sets the current cell, and goes on to the row's next open one.
    void enter(Traits::Cell reply);

    ReplyGridModel& m_replies;
};

} // namespace parlor
