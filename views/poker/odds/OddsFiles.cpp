#include "views/poker/odds/OddsFiles.h"

#include "models/common/SafeSave.h"
#include "models/poker/odds/HandLog.h"
#include "models/poker/odds/OddsReport.h"
#include "views/common/Dialogs.h"
#include "views/common/Page.h"
#include "views/common/controls/Controls.h"

#include <QAction>
#include <QDir>

namespace parlor {

OddsFiles::OddsFiles(Page& page, LiveDeal& deal)
    : QObject(&page),
      m_page(page),
      m_deal(deal),
      m_open(makeAction("openHands", tr("&Open hands…"), QKeySequence::Open, this)),
      m_job([&page](const QString& reason) { page.showError(reason); }) {
    const auto saving = [this](QByteArray (*report)(const OddsSample&)) {
        return [this, report](const QString& path) {
            reportSave(path, SafeSave::save(path, report(m_deal.sample())).error());
        };
    };
    addExport("exportCsv", tr("Save table as &CSV…"), "odds.csv", tr("CSV files (*.csv)"), saving(oddsReport::csv));
    addExport("exportJson", tr("Save table as &JSON…"), "odds.json", tr("JSON files (*.json)"),
              saving(oddsReport::json));
    m_saveLog = addExport("exportLog", tr("Save hand &log…"), "log.txt", tr("Text files (*.txt)"),
                          [this](const QString& path) { saveLog(path); });
    m_saveLog->setShortcut(QKeySequence::Save);

    connect(m_open, &QAction::triggered, this, [this] {
        chooseFileToOpen(&m_page, tr("Open a file of hands"), tr("Files of hands (*.txt *.csv *.log);;All files (*)"),
                         [this](const QString& path) { open(path); });
    });
    connect(&m_job, &BackgroundJob::progressed, this, [this](double fraction) {
        m_progress = fraction;
        emit changed();
    });
    connect(&m_job, &BackgroundJob::runningChanged, this, &OddsFiles::changed);
    connect(&m_job, &BackgroundJob::runningChanged, this, &OddsFiles::updateActions);
    connect(&m_deal, &LiveDeal::sampleChanged, this, &OddsFiles::updateActions);
    updateActions();
}

void OddsFiles::addChart(const QString& name, const std::array<QString, 2>& texts,
                         const std::function<ChartFile()>& chart) {
    const auto saving = [this, chart](ChartFile::Format format) {
        return [this, chart, format](const QString& path) { reportSave(path, chart().save(path, format).error()); };
    };
    m_exports.append(nullptr);
    addExport(name + "Png", texts[0], name + ".png", tr("PNG pictures (*.png)"), saving(ChartFile::Format::Png));
    addExport(name + "Pdf", texts[1], name + ".pdf", tr("PDF files (*.pdf)"), saving(ChartFile::Format::Pdf));
}

void OddsFiles::open(const QString& path) {
    if (m_job.isRunning()) {
        m_page.showError(tr("Another file is still being read or saved. Wait for it, or press Stop."));
        return;
    }
    beginActivity(tr("Reading %1"), path);
    m_jobSaves = false;
    m_job.start([path](JobControl& control) { return HandLog::read(path, control); },
                [this, path](const Result<HandFile>& file) {
                    m_page.showError(file ? HandLog::describeFaults(*file) : file.error());
                    if (file) {
                        emit opened(QFileInfo(path).fileName());
                        m_deal.replaceSample(file->sample);
                    }
                });
}

void OddsFiles::offerToStopSaving(const std::function<void()>& stopped) {
    askToChoose(&m_page, tr("The hand log is still being saved."), {},
                {{"stopSaving", tr("&Stop saving"), QMessageBox::DestructiveRole, [this, stopped] {
                      cancel();
                      stopped();
                  }}});
}

QAction* OddsFiles::addExport(const QString& name, const QString& text, const QString& fileName, const QString& filter,
                              const std::function<void(const QString& path)>& save) {
    QAction* action = makeAction(name, text, {}, this);
    connect(action, &QAction::triggered, this, [this, action, fileName, filter, save] {
        // What is saved is what the person saw on asking.
        m_deal.pause();
        chooseFileToSave(&m_page, buttonText(*action).remove(u'…'), fileName, filter, save);
    });
    m_exports.append(action);
    return action;
}

void OddsFiles::saveLog(const QString& path) {
    const OddsSample& sample = m_deal.sample();
    const HandSource source{*sample.seed, sample.cardsPerHand};
    const auto write = [path, source, hands = sample.hands()](JobControl& control) {
        return HandLog::write(path, source, hands, [&](qint64 written) {
            control.progress = static_cast<double>(written) / static_cast<double>(hands);
            return !control.stop;
        });
    };
    beginActivity(tr("Saving %1"), path);
    m_jobSaves = true;
    m_job.start(write, [this, path](const Result<CategoryCounts>& saved) { reportSave(path, saved.error()); });
}

void OddsFiles::reportSave(const QString& path, const QString& error) {
    if (error.isEmpty())
        m_page.showNotice(tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
    else
        m_page.showError(error);
}

void OddsFiles::beginActivity(const QString& wording, const QString& path) {
    m_page.clearNotice();
    m_activity = wording.arg(QFileInfo(path).fileName());
    m_progress = 0;
}

void OddsFiles::updateActions() {
    m_open->setEnabled(!m_job.isRunning());
    m_saveLog->setEnabled(!m_job.isRunning() && m_deal.sample().seed);
}

} // namespace parlor
