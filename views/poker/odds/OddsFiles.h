#pragma once

#include "models/poker/odds/DealStudy.h"

class QAction;

namespace parlor {

class Page;

/// The odds page's commands that read and write files.
class OddsFiles : public QObject {
    Q_OBJECT

public:
    OddsFiles(Page& page, DealStudy& study);

    QAction* openAction() const { return m_open; }
    const QList<QAction*>& exportActions() const { return m_exports; }

    void open(const QString& path);

private:
    QAction* addExport(const QString& name, const QString& text, const QString& fileName, const QString& filter,
                       const std::function<void(const QString& path)>& save);
    void reportSave(const QString& path, const QString& error);
    void updateActions();

    Page& m_page;
    DealStudy& m_study;
    QAction* m_open;
    QAction* m_saveLog;
    QList<QAction*> m_exports;
};

} // namespace parlor
