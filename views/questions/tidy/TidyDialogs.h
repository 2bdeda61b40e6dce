#pragma once

#include "models/questions/document/TreeEditor.h"
#include "models/questions/tidy/Rebuild.h"

#include <QCoreApplication>

class QDialog;
class QWidget;

namespace parlor {

/// Opens the preview of each change that touches many nodes at once.
class TidyDialogs {
    Q_DECLARE_TR_FUNCTIONS(TidyDialogs)

public:
    TidyDialogs(TreeEditor& editor, QWidget& parent) : m_editor(editor), m_parent(parent) {}

    /// For every repeated answer if `answer` is noNode.
    void keepOne(NodeId answer) const;
    /// For every repeated question if `question` is noNode.
    void dropQuestion(NodeId question) const;
    QDialog* rebuild(NodeId top) const;
    void replace() const;

private:
    using Remedy = std::function<TreeChange(const QuestionTree& tree, const JobControl& control)>;

    void offer(const QString& title, const QString& explanation, const Remedy& remedy) const;
    static QString describe(const Rebuild& rebuild);

    TreeEditor& m_editor;
    QWidget& m_parent;
};

} // namespace parlor
