#include "models/poker/odds/HandFileJob.h"

#include <QFileInfo>

namespace parlor {

HandFileJob::HandFileJob() {
    connect(&m_job, &BackgroundJob::progressed, this, [this](double fraction) {
        m_progress = fraction;
        emit progressed();
    });
    connect(&m_job, &BackgroundJob::runningChanged, this, [this](bool isRunning) {
        if (!isRunning)
            m_state = State::Idle;
        emit stateChanged();
    });
}

void HandFileJob::read(const QString& path) {
    if (!begin(State::Reading, path))
        return;
    m_job.start([path](JobControl& control) { return HandLog::read(path, control); },
                [this](const Result<HandFile>& file) {
                    if (file)
                        emit handsRead(m_fileName, *file);
                    else
                        emit failed(file.error());
                });
}

void HandFileJob::saveLog(const QString& path, const HandSource& source, qint64 hands) {
    if (!begin(State::Saving, path))
        return;
    const auto write = [path, source, hands](JobControl& control) {
        return HandLog::write(path, source, hands, [&](qint64 written) {
            control.progress = static_cast<double>(written) / static_cast<double>(hands);
            return !control.stop;
        });
    };
    m_job.start(write, [this, path](const Result<CategoryCounts>& saved) {
        if (saved)
            emit logSaved(path);
        else
            emit failed(saved.error());
    });
}

bool HandFileJob::begin(State state, const QString& path) {
    if (m_state != State::Idle) {
        emit failed(tr("Another file is still being read or saved. Wait for it, or press Stop."));
        return false;
    }
    m_state = state;
    m_fileName = QFileInfo(path).fileName();
    m_progress = 0;
    return true;
}

} // namespace parlor
