#pragma once

#include "models/guess/GuessGame.h"
#include "views/common/controls/Panel.h"

class QComboBox;
class QLineEdit;

namespace parlor {

/// Where the range is clicked, typed or opened, and the number of lies is agreed.
class RangePanel : public Panel {
    Q_OBJECT

public:
    explicit RangePanel(QWidget* parent = nullptr);

    QAction* openAction() const { return m_open; }
    void showSetup(const GuessSetup& setup);

signals:
    /// A failure says why what was typed or opened is no range.
    void rangeChosen(const parlor::Result<parlor::NumberRange>& range);
    void liesChosen(int lies);

private:
    QLayout* layOutUsualRanges();

    QAction* m_open;
    QList<std::pair<QAction*, NumberRange>> m_usual;
    QLineEdit* m_field;
    QComboBox* m_lies;
};

} // namespace parlor
