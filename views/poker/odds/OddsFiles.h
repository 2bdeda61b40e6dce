#pragma once

#include "models/common/BackgroundJob.h"
#include "models/poker/odds/LiveDeal.h"
#include "views/charts/ChartFile.h"

class QAction;

namespace parlor {

class Page;

/// The odds page's commands that read and write files. The long ones run in the background, one at a time.
class OddsFiles : public QObject {
    Q_OBJECT

public:
    OddsFiles(Page& page, LiveDeal& deal);

    /// Adds the commands that save `chart` as PNG and PDF; `texts` name them in that order.
    void addChart(const QString& name, const std::array<QString, 2>& texts, const std::function<ChartFile()>& chart);

    QAction* openAction() const { return m_open; }
    /// With null for a separator.
    const QList<QAction*>& exportActions() const { return m_exports; }

    void open(const QString& path);
    /// What is being read or saved, in a few words; empty when nothing is.
    QString activity() const { return m_job.isRunning() ? m_activity : QString(); }
    double progress() const { return m_progress; }
    void cancel() { m_job.cancel(); }
    bool isSavingLog() const { return m_job.isRunning() && m_jobSaves; }
    /// Asks whether to give up the log that is being saved, and calls `stopped` if so.
    void offerToStopSaving(const std::function<void()>& stopped);

signals:
    /// The activity or its progress is new.
    void changed();
    /// Comes just before the deal shows the file's hands.
    void opened(const QString& fileName);

private:
    QAction* addExport(const QString& name, const QString& text, const QString& fileName, const QString& filter,
                       const std::function<void(const QString& path)>& save);
    void saveLog(const QString& path);
    void reportSave(const QString& path, const QString& error);
    void beginActivity(const QString& wording, const QString& path);
    void updateActions();

    Page& m_page;
    LiveDeal& m_deal;
    QAction* m_open;
    QAction* m_saveLog;
    QList<QAction*> m_exports;
    QString m_activity;
    double m_progress = 0;
    bool m_jobSaves = false;
    BackgroundJob m_job;
};

} // namespace parlor
