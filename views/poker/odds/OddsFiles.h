#pragma once

#include "models/poker/odds/DealStudy.h"
#include "views/charts/ChartFile.h"

class QAction;

namespace parlor {

class Page;

/// The odds page's commands that read and write files.
class OddsFiles : public QObject {
    Q_OBJECT

public:
    OddsFiles(Page& page, DealStudy& study);

    /// Adds the commands that save `chart` as PNG and PDF; `texts` name them in that order.
    void addChart(const QString& name, const std::array<QString, 2>& texts, const std::function<ChartFile()>& chart);

    QAction* openAction() const { return m_open; }
    /// With null for a separator.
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
