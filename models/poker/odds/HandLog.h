#pragma once

#include "models/common/JobControl.h"
#include "models/poker/odds/OddsSample.h"

namespace parlor {

/// The hands of a file, and the lines that held none.
struct HandFile {
    static constexpr int maxFaultsKept = 20;

    struct Fault {
        qint64 line = 0;
        QString cause;
    };

    OddsSample sample;
    qint64 badLines = 0;
    QList<Fault> faults; ///< of the first bad lines
};

/// Writes the classic log of hands, one to a line, and reads any such file back. Both take constant memory.
class HandLog {
    Q_DECLARE_TR_FUNCTIONS(HandLog)

public:
    /// Deals the source's first `hands` hands into a file, and tells `keepGoing` now and then how many are done. A log
    /// that would not fit on the disk is refused before dealing. After a failure or a stop, an old file is as it was.
    static Result<CategoryCounts> write(const QString& path, HandSource source, qint64 hands,
                                        const std::function<bool(qint64 written)>& keepGoing);

    /// Counts the hands of the lines that CardText::readHands() reads. The first hand sets the number of cards. Fails
    /// if there is none.
    static Result<HandFile> read(const QString& path, JobControl& control);
    /// Names a file's bad lines, with the causes of the first; empty if it has none.
    static QString describeFaults(const HandFile& file);

private:
    static Status checkRoom(const QString& path, int cardsPerHand, qint64 hands);
    static Status addLine(const QString& line, OddsSample& sample);
};

} // namespace parlor
