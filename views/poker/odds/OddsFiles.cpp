#include "views/poker/odds/OddsFiles.h"

#include "models/common/SafeSave.h"
#include "models/poker/odds/OddsReport.h"
#include "views/common/Dialogs.h"
#include "views/common/Page.h"
#include "views/common/controls/Controls.h"

#include <QAction>
#include <QDir>

namespace parlor {

OddsFiles::OddsFiles(Page& page, DealStudy& study)
    : QObject(&page),
      m_page(page),
      m_study(study),
      m_open(makeAction("openHands", tr("&Open hands…"), QKeySequence::Open, this)) {
    const auto saving = [this](QByteArray (*report)(const OddsSample&)) {
        return [this, report](const QString& path) {
            reportSave(path, SafeSave::save(path, report(m_study.deal().sample())).error());
        };
    };
    addExport("exportCsv", tr("Save table as &CSV…"), "odds.csv", tr("CSV files (*.csv)"), saving(oddsReport::csv));
    addExport("exportJson", tr("Save table as &JSON…"), "odds.json", tr("JSON files (*.json)"),
              saving(oddsReport::json));
    m_saveLog = addExport("exportLog", tr("Save hand &log…"), "log.txt",
                          tr("Files of hands (*.txt *.csv *.log);;All files (*)"), [this](const QString& path) {
                              m_page.clearNotice();
                              m_study.saveLog(path);
                          });
    m_saveLog->setShortcut(QKeySequence::Save);

    connect(m_open, &QAction::triggered, this, [this] {
        chooseFileToOpen(&m_page, tr("Open a file of hands"), tr("Files of hands (*.txt *.csv *.log);;All files (*)"),
                         [this](const QString& path) { open(path); });
    });
    connect(&study.files(), &HandFileJob::stateChanged, this, &OddsFiles::updateActions);
    connect(&study.deal(), &LiveDeal::sampleChanged, this, &OddsFiles::updateActions);
    updateActions();
}

void OddsFiles::open(const QString& path) {
    m_page.clearNotice();
    m_study.files().read(path);
}

QAction* OddsFiles::addExport(const QString& name, const QString& text, const QString& fileName, const QString& filter,
                              const std::function<void(const QString& path)>& save) {
    QAction* action = makeAction(name, text, {}, this);
    connect(action, &QAction::triggered, this, [this, action, fileName, filter, save] {
        // What is saved is what the person saw on asking.
        m_study.deal().pause();
        chooseFileToSave(&m_page, buttonText(*action).remove(u'…'), fileName, filter, save);
    });
    m_exports.append(action);
    return action;
}

void OddsFiles::reportSave(const QString& path, const QString& error) {
    if (error.isEmpty())
        m_page.showNotice(tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
    else
        m_page.showError(error);
}

void OddsFiles::updateActions() {
    const bool isIdle = m_study.files().state() == HandFileJob::State::Idle;
    m_open->setEnabled(isIdle);
    m_saveLog->setEnabled(isIdle && m_study.deal().sample().seed);
}

} // namespace parlor
