#pragma once

#include "models/common/BackgroundJob.h"
#include "models/poker/odds/HandLog.h"

namespace parlor {

/// Reads a file of hands or saves a hand log in the background, one at a time.
class HandFileJob : public QObject {
    Q_OBJECT

public:
    enum class State { Idle, Reading, Saving };

    HandFileJob();

    /// Both fail while another file is under way.
    void read(const QString& path);
    void saveLog(const QString& path, const HandSource& source, qint64 hands);
    void cancel() { m_job.cancel(); }

    State state() const { return m_state; }
    /// Of the file that is under way, without its folder.
    QString fileName() const { return m_fileName; }
    double progress() const { return m_progress; }

signals:
    void stateChanged();
    void progressed();
    void handsRead(const QString& fileName, const parlor::HandFile& file);
    void logSaved(const QString& path);
    void failed(const QString& message);

private:
    bool begin(State state, const QString& path);

    State m_state = State::Idle;
    QString m_fileName;
    double m_progress = 0;
    BackgroundJob m_job{[this](const QString& reason) { emit failed(reason); }};
};

} // namespace parlor
