#pragma once

#include "models/questions/workshop/WorldTree.h"
#include "views/questions/workshop/WorkshopDialog.h"

class QComboBox;
class QSpinBox;

namespace parlor {

/// Asks for a kind, a size and a language, and names the things that the World would put into the tree.
class WorldTreeDialog : public WorkshopDialog {
    Q_OBJECT

public:
    explicit WorldTreeDialog(QWidget* parent);

signals:
    /// The dialog stays open until whoever takes the tree accepts it.
    void treeWanted(const parlor::QuestionTree& tree);

private:
    void offer(const std::shared_ptr<const World>& world);
    void limitSize();
    void build(const std::function<void(const BuiltTree&)>& then);
    void preview(const BuiltTree& built);

    std::shared_ptr<const World> m_world;
    QComboBox* m_kind;
    QSpinBox* m_size;
    QComboBox* m_language;
    QLabel* m_things;
    QPushButton* m_create;
    BackgroundJob m_job{[this](const QString& reason) { showError(reason); }};
};

} // namespace parlor
