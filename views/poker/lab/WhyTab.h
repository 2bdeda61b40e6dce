#pragma once

#include "models/poker/odds/OddsSample.h"
#include "views/poker/odds/LabTab.h"

class QTableView;

namespace parlor {

class CardPainter;
class Derivation;
class ExampleHandsView;
class Panel;
class ProbabilityLab;
class WhatIfModel;

/// Shows where a category's chance comes from: examples, the count step by step, and the chance in three forms.
class WhyTab : public LabTab {
    Q_OBJECT

public:
    WhyTab(ProbabilityLab& lab, const CardPainter& cards);

    Header header() const override;
    void runMainCommand() override { showExamples(); }
    LabReport report() const override;

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitSteps();
    QWidget* makeList();
    HandCategory category() const;
    void showCategory();
    void showExamples();
    QString chanceInWords() const;

    ProbabilityLab& m_lab;
    OddsSample m_sample = OddsSample::empty(5);
    WhatIfModel* m_counts;
    Derivation* m_derivation;
    QTableView* m_list;
    QTableView* m_steps;
    ExampleHandsView* m_examples;
    Panel* m_panel;
    QLabel* m_count;
    QLabel* m_chance;
    QLabel* m_note;
};

} // namespace parlor
