#include "views/common/print/PrintPreview.h"

#include "models/common/SafeSave.h"
#include "views/common/Announcer.h"
#include "views/common/Dialogs.h"
#include "views/common/Page.h"
#include "views/common/controls/Controls.h"
#include "views/common/print/PageRun.h"
#include "views/common/print/PaperView.h"
#include "views/common/print/Picture.h"

#include <QBuffer>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPdfWriter>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QSpinBox>

namespace parlor {

namespace {

constexpr int mostJoinedPages = 36;

bool usesLetterPaper() {
    const QLocale locale = QLocale::system();
    return locale.language() != QLocale::C &&
           QList{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico}.contains(locale.territory());
}

/// A PDF writer with the memory that it writes to.
struct PdfInMemory {
    QBuffer bytes;
    QPdfWriter writer{&bytes};
};

} // namespace

PrintPreview::PrintPreview(Printout printout, QWidget* parent)
    : QDialog(parent),
      m_view(new PaperView),
      m_choices(new QWidget),
      m_form(new QFormLayout(m_choices)),
      m_paper(new QComboBox),
      m_orientation(new QComboBox),
      m_page(new QSpinBox),
      m_message(makeLabel()),
      m_print(new QPushButton(tr("&Print…"))),
      m_save(new QPushButton(tr("&Save as PDF or PNG…"))) {
    setObjectName("printPreview");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Print preview"));
    new Announcer(this);

    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(16);
    layout->addWidget(m_view, 1);
    layout->addLayout(makeSidebar());
    resize(parent->window()->size().boundedTo({1200, 860}) - QSize(30, 30));
    setPrintout(std::move(printout));

    connect(m_paper, &QComboBox::currentIndexChanged, this, &PrintPreview::layOut);
    connect(m_orientation, &QComboBox::currentIndexChanged, this, &PrintPreview::layOut);
    connect(m_page, &QSpinBox::valueChanged, this, &PrintPreview::showPage);
    connect(m_print, &QPushButton::clicked, this, &PrintPreview::choosePrinter);
    connect(m_save, &QPushButton::clicked, this, &PrintPreview::chooseFile);
    connect(this, &PrintPreview::saved, this, [this](const QString& path) { Page::tellSaved(*this, path); });
}

PrintPreview::~PrintPreview() = default;

QLayout* PrintPreview::makeSidebar() {
    for (const QPageSize::PageSizeId size : {QPageSize::A4, QPageSize::A3, QPageSize::Letter, QPageSize::Tabloid})
        m_paper->addItem(QPageSize::name(size), size);
    m_paper->setCurrentIndex(m_paper->findData(usesLetterPaper() ? QPageSize::Letter : QPageSize::A4));
    m_orientation->addItems({tr("Automatic"), tr("Portrait"), tr("Landscape")});
    m_paper->setObjectName("paper");
    m_orientation->setObjectName("orientation");
    m_page->setObjectName("page");
    m_message->setObjectName("printMessage");
    m_print->setObjectName("printNow");
    m_save->setObjectName("savePages");

    m_form->setContentsMargins({});
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    insertRow(0, tr("Paper"), m_paper);
    insertRow(1, tr("Orientation"), m_orientation);
    insertRow(2, tr("Page shown"), m_page);
    m_choices->setFixedWidth(textUnit() * 19);
    m_message->setFixedWidth(textUnit() * 19);
    m_print->setDefault(true);
    setPrimary(*m_print);
    auto* close = new QPushButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &PrintPreview::reject);

    auto* sidebar = new QVBoxLayout;
    sidebar->setSpacing(6);
    sidebar->addWidget(m_choices);
    sidebar->addWidget(m_message);
    sidebar->addStretch();
    for (QPushButton* button : {m_print, m_save, close})
        sidebar->addWidget(button);
    return sidebar;
}

void PrintPreview::insertRow(int row, const QString& label, QWidget* control) {
    m_form->insertRow(row, label, control);
    m_form->labelForField(control)->setMinimumHeight(control->sizeHint().height());
}

void PrintPreview::addOption(const QString& label, QWidget* control) {
    constexpr int ownRows = 3;
    insertRow(m_form->rowCount() - ownRows, label, control);
    // Tab follows the order on the screen.
    for (int row = 1; row < m_form->rowCount(); ++row)
        setTabOrder(m_form->itemAt(row - 1, QFormLayout::FieldRole)->widget(),
                    m_form->itemAt(row, QFormLayout::FieldRole)->widget());
    setTabOrder(m_page, m_print);
    setTabOrder(m_print, m_save);
    m_form->itemAt(0, QFormLayout::FieldRole)->widget()->setFocus();
}

void PrintPreview::setPrintout(Printout printout) {
    m_printout = std::move(printout);
    layOut();
}

QPageLayout PrintPreview::sheet() const {
    const std::array orientations{m_printout.orientation, QPageLayout::Portrait, QPageLayout::Landscape};
    return sheetOf(QPageSize(static_cast<QPageSize::PageSizeId>(m_paper->currentData().toInt())),
                   orientations.at(m_orientation->currentIndex()));
}

void PrintPreview::layOut() {
    const Result<Pages> pages = m_printout.layOut(roomOn(sheet()));
    m_pages = pages ? *pages : Pages{.count = 0, .paint = {}};
    // A poster is first shown whole, as "page" 0.
    const bool showsAll = m_pages.columns > 1 && m_pages.count <= mostJoinedPages;
    const QSignalBlocker once(m_page);
    m_page->setSpecialValueText(showsAll ? tr("All") : QString());
    m_page->setRange(showsAll ? 0 : 1, std::max(1, m_pages.count));
    m_page->setValue(m_page->minimum());
    m_page->setEnabled(m_pages.count > 1);
    m_print->setEnabled(m_pages.count > 0);
    m_save->setEnabled(m_pages.count > 0);
    if (pages)
        say(QString(tr("%Ln page(s)", nullptr, m_pages.count) + u'\n' + m_pages.remark).trimmed(), Tone::Quiet);
    else
        say(pages.error(), Tone::Bad);
    showPage();
}

void PrintPreview::showPage() {
    const int page = m_page->value();
    m_view->showPages(sheet(), m_pages, std::max(0, page - 1), page == 0 ? m_pages.count : std::min(1, m_pages.count));
}

void PrintPreview::say(const QString& text, Tone tone) {
    m_message->setText(text);
    m_message->setForegroundRole(roleOf(tone));
    Announcer::say(*this, text);
}

void PrintPreview::choosePrinter() {
    auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
#if defined(Q_OS_MACOS) || defined(Q_OS_WIN) // whose dialogs do not open without a printer
    if (printer->outputFormat() != QPrinter::NativeFormat) {
        say(tr("No printer is set up. Add one, or save the pages as a PDF."), Tone::Bad);
        return;
    }
#endif
    printer->setDocName(m_printout.title);
    printer->setPageLayout(sheet());
    auto* dialog = new QPrintDialog(printer.get(), this);
    dialog->setMinMax(1, m_pages.count);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, printer] { print(printer); });
    dialog->open();
}

void PrintPreview::print(const std::shared_ptr<QPrinter>& printer) {
    // The printer's own dialog may have changed the paper.
    const Result<Pages> pages = m_printout.layOut(roomOn(printer->pageLayout()));
    if (!pages) {
        conclude(pages.failure());
        return;
    }
    const int last = printer->toPage() > 0 ? std::min(printer->toPage(), pages->count) : pages->count;
    m_busyPrinter = printer;
    startRun(printer, *pages, std::clamp(printer->fromPage(), 1, last) - 1, last - 1, [](bool painted) -> Status {
        if (!painted)
            return Failure{tr("The printer did not take the pages. Check it, or save them as a PDF.")};
        return Success{};
    });
}

void PrintPreview::chooseFile() {
    chooseFileToSave(this, tr("Save as PDF or PNG"), fileNameFor(m_printout.title, "pdf"),
                     tr("PDF documents (*.pdf)") + ";;" + tr("PNG pictures (*.png)"),
                     [this](const QString& path) { save(path); });
}

void PrintPreview::save(const QString& path) {
    const auto told = [this, path](Status outcome) {
        if (outcome)
            emit saved(path);
        return outcome;
    };
    if (!path.endsWith(".pdf", Qt::CaseInsensitive)) {
        conclude(told(savePng(path)));
        return;
    }
    auto pdf = std::make_shared<PdfInMemory>();
    pdf->bytes.open(QIODevice::WriteOnly);
    pdf->writer.setTitle(m_printout.title);
    pdf->writer.setResolution(pixelsPerInch());
    pdf->writer.setPageLayout(sheet());
    startRun({pdf, &pdf->writer}, m_pages, 0, m_pages.count - 1, [pdf, path, told](bool painted) -> Status {
        if (!painted)
            return Failure{tr("The PDF could not be made.")};
        return told(SafeSave::save(path, pdf->bytes.data()));
    });
}

Status PrintPreview::savePng(const QString& path) const {
    if (m_pages.count > mostJoinedPages)
        return Failure{tr("One picture holds at most %1 pages. Save these as a PDF.").arg(mostJoinedPages)};
    const QSizeF room = roomOn(sheet());
    constexpr qreal border = 24;
    const int rows = (m_pages.count + m_pages.columns - 1) / m_pages.columns;
    const auto paint = [this, room](QPainter& painter, const QRectF&, const Theme&) {
        for (int page = 0; page < m_pages.count; ++page) {
            const int row = page / m_pages.columns;
            painter.save();
            painter.translate(border + (page % m_pages.columns) * room.width(), border + row * room.height());
            painter.setClipRect(QRectF({}, room));
            m_pages.paint(painter, page);
            painter.restore();
        }
    };
    const QSizeF size(room.width() * m_pages.columns + 2 * border, room.height() * rows + 2 * border);
    return Picture{m_printout.title, size, paint}.save(path);
}

void PrintPreview::startRun(std::shared_ptr<QPagedPaintDevice> device, Pages pages, int first, int last,
                            const std::function<Status(bool painted)>& finish) {
    for (QWidget* control : QWidgetList{m_choices, m_print, m_save})
        control->setEnabled(false);
    m_run = std::make_unique<PageRun>(std::move(device), std::move(pages), first, last);
    connect(m_run.get(), &PageRun::progressed, this,
            [this](int done, int all) { m_message->setText(tr("Page %L1 of %L2…").arg(done).arg(all)); });
    connect(m_run.get(), &PageRun::finished, this, [this, finish](bool painted) {
        m_busyPrinter.reset();
        for (QWidget* control : QWidgetList{m_choices, m_print, m_save})
            control->setEnabled(true);
        conclude(finish(painted));
    });
}

void PrintPreview::conclude(const Status& outcome) {
    if (outcome)
        accept();
    else
        say(outcome.error(), Tone::Bad);
}

void PrintPreview::reject() {
    if (const std::shared_ptr<QPrinter> printer = m_busyPrinter.lock())
        printer->abort();
    m_run.reset();
    QDialog::reject();
}

} // namespace parlor
