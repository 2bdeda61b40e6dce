#include "views/questions/workshop/TableDialog.h"

#include "models/common/TableReader.h"
#include "models/questions/files/TreeFormat.h"
#include "views/common/Dialogs.h"
#include "views/common/controls/Controls.h"
#include "views/common/controls/Panel.h"
#include "views/questions/workshop/SheetView.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QDropEvent>
#include <QLabel>
#include <QListView>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QShortcut>

namespace parlor {

TableDialog::TableDialog(QWidget* parent)
    : WorkshopDialog("tableDialog", tr("A tree from a table"), parent), m_view(new SheetView(m_sheet)) {
    auto* panel = new Panel;
    panel->body()->addLayout(makeChoices());
    panel->body()->addWidget(m_view, 1);
    body()->addWidget(panel, 1);
    body()->addWidget(makeRemarks());
    addButtons();
    showProgressOf(m_sheet.job(), true);
    setAcceptDrops(true);
    fillWindow();

    connect(&m_sheet, &SheetModel::stateChanged, this, &TableDialog::refresh);
    connect(&m_sheet, &SheetModel::failed, this, &TableDialog::showError);
    connect(&m_sheet, &SheetModel::saved, this, [this](const QString& path) {
        showNotice(tr("The table is saved as %1.").arg(QDir::toNativeSeparators(path)));
    });
    connect(m_view, &SheetView::tablePasted, this, [this] { bringIn(QGuiApplication::clipboard()->mimeData()); });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &TableDialog::showLeftOut);
    refresh();
    m_view->setFocus();
}

TableDialog::~TableDialog() {
    // The views go before the models that they show.
    m_sheet.disconnect(this);
    delete m_view;
    delete m_remarkList;
}

void TableDialog::openFile(const QString& path) {
    m_path = path;
    showNotice({});
    m_sheet.openFile(path);
}

void TableDialog::openText(const QString& text) {
    m_path.clear();
    showNotice({});
    m_sheet.openText(text);
}

void TableDialog::reject() {
    whenCorrectionsMayGo([this] { done(Rejected); });
}

void TableDialog::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasText() || event->mimeData()->hasUrls()) {
        // A move would take the cells out of the spreadsheet.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void TableDialog::dropEvent(QDropEvent* event) {
    bringIn(event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

QLayout* TableDialog::makeChoices() {
    auto* row = new QHBoxLayout;
    const auto addChoice = [this, row](const char* name, const QString& text,
                                       std::optional<int> TableChoices::* field) {
        auto* box = new QComboBox;
        box->setObjectName(name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(8);
        auto* label = new QLabel(text);
        label->setBuddy(box);
        row->addWidget(label);
        row->addWidget(box, 1);
        row->addSpacing(Panel::spacing);
        connect(box, &QComboBox::activated, this, [this, field](int place) {
            TableChoices choices = m_sheet.choices();
            choices.*field = place;
            m_sheet.choose(choices);
        });
        return box;
    };
    m_names = addChoice("nameColumn", tr("&Names"), &TableChoices::nameColumn);
    m_questions = addChoice("questionRow", tr("&Questions"), &TableChoices::questionRow);

    m_leaveOutRow = makeAction("leaveOutRow", {}, {}, this);
    m_leaveOutColumn = makeAction("leaveOutColumn", {}, {}, this);
    connect(m_leaveOutRow, &QAction::triggered, this, [this] { m_sheet.toggleRow(m_view->currentIndex().row()); });
    connect(m_leaveOutColumn, &QAction::triggered, this,
            [this] { m_sheet.toggleColumn(m_view->currentIndex().column()); });
    m_view->addActions({m_leaveOutRow, m_leaveOutColumn});
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* leaveOut = new QPushButton(tr("&Leave out"));
    leaveOut->setObjectName("leaveOut");
    leaveOut->setAutoDefault(false);
    leaveOut->setMenu(new QMenu(leaveOut));
    leaveOut->menu()->addActions(m_view->actions());
    row->addWidget(leaveOut);
    return row;
}

QWidget* TableDialog::makeRemarks() {
    m_remarkList = new QListView;
    m_remarkList->setObjectName("tableRemarks");
    m_remarkList->setAccessibleName(tr("What to look at"));
    m_remarkList->setModel(&m_remarks);
    m_remarkList->setFrameShape(QFrame::NoFrame);
    m_remarkList->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_remarkList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_remarkList->setWordWrap(true);
    m_remarkList->setLayoutMode(QListView::Batched);
    m_remarkList->setFixedHeight(3 * (fontMetrics().height() + 9));
    const auto goToCell = [this](const QModelIndex& chosen) {
        const TableRemark remark = m_sheet.table().remarks.value(chosen.row());
        if (const QModelIndex cell = m_sheet.index(remark.row, remark.column); cell.isValid())
            m_view->setCurrentIndex(cell);
    };
    connect(m_remarkList->selectionModel(), &QItemSelectionModel::currentChanged, this, goToCell);
    connect(m_remarkList, &QListView::clicked, this, [this, goToCell](const QModelIndex& chosen) {
        goToCell(chosen);
        m_view->setFocus();
    });
    auto* panel = new Panel;
    panel->body()->addWidget(m_remarkList);
    return panel;
}

void TableDialog::addButtons() {
    connect(addSideButton("openTable", tr("&Open…")), &QPushButton::clicked, this, [this] {
        whenCorrectionsMayGo([this] {
            chooseFileToOpen(this, tr("Open a table"), tr("Tables (*.csv *.tsv *.txt);;All files (*)"),
                             [this](const QString& path) { openFile(path); });
        });
    });
    connect(addSideButton("pasteTable", tr("&Paste")), &QPushButton::clicked, this,
            [this] { bringIn(QGuiApplication::clipboard()->mimeData()); });
    m_save = addSideButton("saveTable", tr("&Save the table…"));
    connect(m_save, &QPushButton::clicked, this, [this] {
        const QFileInfo file(m_path.isEmpty() ? "table" : m_path);
        m_view->finishTyping();
        chooseFileToSave(this, tr("Save the table"), file.dir().filePath(file.completeBaseName() + ".csv"),
                         tr("Tables (*.csv)"), [this](const QString& path) { m_sheet.save(path); });
    });
    m_build = addMainButton("buildTree", tr("&Build the tree"));
    connect(m_build, &QPushButton::clicked, this, &TableDialog::build);
    connect(new QShortcut(Qt::CTRL | Qt::Key_Return, this), &QShortcut::activated, this, &TableDialog::build);
}

void TableDialog::bringIn(const QMimeData* offered) {
    const QString path = offered ? offered->urls().value(0).toLocalFile() : QString();
    const QString text = offered ? offered->text() : QString();
    if (path.isEmpty() && text.trimmed().isEmpty())
        showError(tr("Copy the table's cells in a spreadsheet first."));
    else
        whenCorrectionsMayGo([this, path, text] { path.isEmpty() ? openText(text) : openFile(path); });
}

void TableDialog::whenCorrectionsMayGo(const std::function<void()>& then) {
    m_view->finishTyping();
    if (!m_sheet.isCorrected()) {
        then();
        return;
    }
    askToChoose(this, tr("Discard what you typed into this table?"), {},
                {{"discardTable", tr("&Discard"), QMessageBox::DestructiveRole, then}});
}

void TableDialog::build() {
    m_view->finishTyping();
    if (m_sheet.state() == SheetModel::State::Built)
        emit treeWanted(m_sheet.table().built->tree);
}

void TableDialog::refresh() {
    using enum SheetModel::State;
    const SheetModel::State state = m_sheet.state();
    const TableTree& table = m_sheet.table();
    m_build->setEnabled(state == Built);
    m_save->setEnabled(state != Empty);
    if (state == Reading || state == Building) {
        setHeading(state == Reading ? tr("Reading the table…") : tr("Building the tree…"));
        return;
    }
    if (state == Built) {
        setHeading(tr("%Ln thing(s)", nullptr, static_cast<int>(table.layout.thingRows.size())) + " · " +
                   tr("%Ln question(s)", nullptr, table.questionCount) + " · " +
                   tr("%1 asked on average").arg(QLocale().toString(table.built->averageDepth, 'f', 1)));
    } else {
        setHeading(state == Empty ? tr("Open, paste or type a table") : tr("This table gives no tree yet"));
    }
    setHint(
        tr("A row is a thing, a column a question, and a cell yes, no, ? or a value. Type into a cell to correct it."));
    showChoices();
    showLeftOut();
    showRemarks();
}

void TableDialog::showChoices() {
    const Sheet& sheet = m_sheet.sheet();
    const TableLayout& layout = m_sheet.table().layout;
    const auto entry = [](const QString& place, const QString& sample) {
        return sample.isEmpty() ? place : place + " · " + TreeFormat::excerpt(sample, 30);
    };
    QStringList columns;
    for (int column = 0; column < sheet.columnCount(); ++column)
        columns.append(
            entry(tr("Column %1").arg(TableReader::columnName(column)), sheet.text(layout.firstThingRow, column)));
    QStringList rows;
    for (int row = 0; row < std::min(sheet.rowCount(), TableLayout::topRows); ++row)
        rows.append(entry(tr("Row %1").arg(sheet.line(row)), sheet.text(row, layout.nameColumn == 0 ? 1 : 0)));
    for (const auto& [box, entries, current] :
         {std::tuple(m_names, columns, layout.nameColumn), std::tuple(m_questions, rows, layout.questionRow)}) {
        box->clear();
        box->addItems(entries);
        box->setCurrentIndex(current);
        box->setEnabled(!entries.isEmpty());
    }
}

void TableDialog::showLeftOut() {
    const int row = std::max(0, m_view->currentIndex().row());
    const int column = std::max(0, m_view->currentIndex().column());
    const TableChoices& choices = m_sheet.choices();
    m_leaveOutRow->setText((choices.leftOutRows.contains(row) ? tr("Use row %1 again") : tr("Leave out row %1"))
                               .arg(m_sheet.sheet().line(row)));
    m_leaveOutRow->setEnabled(row >= m_sheet.table().layout.firstThingRow && row < m_sheet.sheet().rowCount());
    m_leaveOutColumn->setText(
        (choices.leftOutColumns.contains(column) ? tr("Use column %1 again") : tr("Leave out column %1"))
            .arg(TableReader::columnName(column)));
    m_leaveOutColumn->setEnabled(column != m_sheet.table().layout.nameColumn && column < m_sheet.sheet().columnCount());
}

void TableDialog::showRemarks() {
    const QList<TableRemark>& remarks = m_sheet.table().remarks;
    QStringList lines;
    for (const TableRemark& remark : remarks.mid(0, SheetModel::mostRemarks))
        lines.append(remark.text);
    if (const qsizetype more = remarks.size() - lines.size(); more > 0)
        lines.append(tr("%Ln more remark(s)", nullptr, static_cast<int>(more)));
    m_remarks.setStringList(lines);
    m_remarkList->parentWidget()->setVisible(!lines.isEmpty());
}

} // namespace parlor
