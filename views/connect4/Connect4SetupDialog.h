#pragma once

#include "models/connect4/Connect4Setup.h"
#include "models/records/Person.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QPushButton;
class QSpinBox;

namespace parlor {

class VariantList;

/// Asks for the variant, the size, who plays each colour and who starts. It cannot be accepted with choices that fail
/// their check, and says what is wrong with them.
class Connect4SetupDialog : public QDialog {
    Q_OBJECT

public:
    /// `warning` is shown while there is nothing to correct.
    Connect4SetupDialog(const Connect4Setup& initial, QString warning, QWidget* parent);

    /// A seat can be given to one of them, or to a guest whose name is typed.
    void offerPeople(const QList<Person>& people);
    Connect4Setup setup() const;

protected:
    bool focusNextPrevChild(bool next) override;

private:
    struct Seat {
        QComboBox* kind;
        QComboBox* name;
    };

    QFormLayout* buildForm();
    Seat buildSeat(DiscColour colour, QFormLayout& form);
    void display(const Connect4Setup& chosen);
    void followVariant();
    void swapColours();
    void review();

    QString m_warning;
    const BoardRules* m_lastRules;
    VariantList* m_variants;
    QSpinBox* m_columns;
    QSpinBox* m_rows;
    std::array<Seat, 2> m_seats{};
    QComboBox* m_starter;
    QLabel* m_message;
    QPushButton* m_start;
};

} // namespace parlor
