#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QTableView;

namespace parlor {

class CardPainter;
class DrawAdvisor;
class MistakesModel;
class Panel;

/// The end of a round of practice: its mistakes by cost, each to try again, and by kind.
class RoundReviewView : public QWidget {
    Q_OBJECT

public:
    RoundReviewView(DrawAdvisor& advisor, const CardPainter& cards, QWidget* parent = nullptr);

    /// Selects the costliest mistake that is still open, and takes the keys.
    void begin();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void tryAgain();

    DrawAdvisor& m_advisor;
    MistakesModel* m_model;
    QTableView* m_mistakes;
    QLabel* m_flawless;
    QPushButton* m_tryAgain;
    Panel* m_byCost;
    Panel* m_byKind;
};

} // namespace parlor
