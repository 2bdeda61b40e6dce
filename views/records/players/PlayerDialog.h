#pragma once

#include "models/common/Result.h"
#include "models/records/Person.h"

#include <QDialog>

#include <functional>

class QCheckBox;
class QLabel;
class QLineEdit;
class QListWidget;

namespace parlor {

/// Asks for a player's name, and lets them pick an animal and a colour. A name and Enter are enough.
class PlayerDialog : public QDialog {
    Q_OBJECT

public:
    using Use = std::function<Status(const Person&)>;

    /// The dialog stays open, and says why, for as long as `use` refuses the player.
    PlayerDialog(const QString& title, const Person& initial, Use use, QWidget* parent);

    void accept() override;

private:
    Badge badge() const;
    void paintAnimals();

    Use m_use;
    QLineEdit* m_name;
    QListWidget* m_animals;
    QListWidget* m_colours;
    QCheckBox* m_hidesBetting;
    QLabel* m_problem;
};

} // namespace parlor
