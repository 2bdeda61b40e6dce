#pragma once

#include "views/common/print/Printout.h"
#include "views/common/style/Theme.h"

#include <QDialog>

#include <memory>

class QComboBox;
class QFormLayout;
class QLabel;
class QPagedPaintDevice;
class QPrinter;
class QSpinBox;

namespace parlor {

class PageRun;
class PaperView;

/// Shows a printout on the chosen paper, and prints it or saves it as a PDF or PNG. It reports failures itself, and
/// deletes itself when it closes: `(new PrintPreview(printout, this))->open()`.
class PrintPreview : public QDialog {
    Q_OBJECT

public:
    PrintPreview(Printout printout, QWidget* parent);
    ~PrintPreview() override;

    /// Adds a choice of the caller's above those of the paper. It answers a change with setPrintout().
    void addOption(const QString& label, QWidget* control);
    void setPrintout(Printout printout);

    /// A PDF if `path` ends in ".pdf", or else one PNG of the pages joined. The dialog is accepted once it is saved.
    void save(const QString& path);
    /// The dialog is accepted once the printer has every page.
    void print(const std::shared_ptr<QPrinter>& printer);

    /// Closing the dialog also withdraws a print job that is under way.
    void reject() override;

signals:
    void saved(const QString& path);

private:
    QLayout* makeSidebar();
    void insertRow(int row, const QString& label, QWidget* control);
    QPageLayout sheet() const;
    void layOut();
    void showPage();
    void say(const QString& text, Tone tone);
    void choosePrinter();
    void chooseFile();
    Status savePng(const QString& path) const;
    void startRun(std::shared_ptr<QPagedPaintDevice> device, Pages pages, int first, int last,
                  const std::function<Status(bool painted)>& finish);
    void conclude(const Status& outcome);

    Printout m_printout;
    Pages m_pages;
    PaperView* m_view;
    QWidget* m_choices;
    QFormLayout* m_form;
    QComboBox* m_paper;
    QComboBox* m_orientation;
    QSpinBox* m_page;
    QLabel* m_message;
    QPushButton* m_print;
    QPushButton* m_save;
    std::weak_ptr<QPrinter> m_busyPrinter;
    std::unique_ptr<PageRun> m_run;
};

} // namespace parlor
