#pragma once

#include <QListWidget>

namespace parlor {

/// The running log of a hand. Long lines wrap, and the newest stays in view and stands out.
class TableLogList : public QListWidget {
    Q_OBJECT

public:
    /// New lines are announced while `speaker` is on show.
    explicit TableLogList(const QWidget& speaker);

    /// Adds those of `lines` that come after the ones that it has.
    void extendTo(const QStringList& lines);

private:
    const QWidget& m_speaker;
};

} // namespace parlor
