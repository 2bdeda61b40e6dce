#pragma once

#include "models/poker/equity/study/EquityStudy.h"
#include "views/common/controls/Panel.h"

class QLabel;
class QLineEdit;

namespace parlor {

/// The players' hands, the board and the dead cards as text. A click or a key in a field selects it; Tab only passes.
class EntriesPanel : public Panel {
    Q_OBJECT

public:
    explicit EntriesPanel(EquityStudy& study, QWidget* parent = nullptr);

    QLineEdit* editorOf(int field) const { return m_fields[field].editor; }

signals:
    /// Enter was pressed in a field.
    void pickerWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Field {
        QLabel* label = nullptr;
        QLineEdit* editor = nullptr;
        QPushButton* remove = nullptr;
    };

    void createField(int field);
    void showEntries();

    EquityStudy& m_study;
    std::array<Field, EquityEntries::fieldCount> m_fields;
};

} // namespace parlor
