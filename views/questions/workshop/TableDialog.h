#pragma once

#include "models/questions/workshop/table/SheetModel.h"
#include "views/questions/workshop/WorkshopDialog.h"

#include <QStringListModel>

class QComboBox;
class QListView;
class QMimeData;

namespace parlor {

class SheetView;

/// Shows how a table is understood, and lets the person correct it, before a tree is built from it.
class TableDialog : public WorkshopDialog {
    Q_OBJECT

public:
    explicit TableDialog(QWidget* parent);
    ~TableDialog() override;

    void openFile(const QString& path);
    void openText(const QString& text);
    /// Asks first, if corrections would be lost.
    void reject() override;

signals:
    /// The dialog stays open until whoever takes the tree accepts it.
    void treeWanted(const parlor::QuestionTree& tree);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* makeChoices();
    QWidget* makeRemarks();
    void addButtons();
    void bringIn(const QMimeData* offered);
    void whenCorrectionsMayGo(const std::function<void()>& then);
    void build();
    void refresh();
    void showChoices();
    void showLeftOut();
    void showRemarks();

    SheetModel m_sheet;
    QStringListModel m_remarks;
    QString m_path; ///< of the table's file, if it has one
    SheetView* m_view;
    QComboBox* m_names = nullptr;
    QComboBox* m_questions = nullptr;
    QAction* m_leaveOutRow = nullptr;
    QAction* m_leaveOutColumn = nullptr;
    QListView* m_remarkList = nullptr;
    QPushButton* m_save = nullptr;
    QPushButton* m_build = nullptr;
};

} // namespace parlor
