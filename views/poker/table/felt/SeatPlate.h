#pragma once

#include "models/common/Badge.h"

#include <QLabel>

#include <optional>

namespace parlor {

/// A player's badge, name and stack. It is a label so that a screen reader finds it.
class SeatPlate : public QLabel {
    Q_OBJECT

public:
    enum class Look { Waiting, OnTurn, Folded, Winner };

    explicit SeatPlate(QWidget* parent);

    /// `detail` goes under the name, or beside it if there is room for only one line.
    void showPlayer(const QString& name, const QString& detail, Look look);
    void setBadge(Badge badge) { m_badge = badge; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_name;
    QString m_detail;
    std::optional<Badge> m_badge;
    Look m_look = Look::Waiting;
};

} // namespace parlor
