"""The passages of the article that no result changes."""

#: What each claim is about.
TOPICS = {
    1: "compression",
    2: "speed",
    3: "total time",
    4: "precision",
    5: "accuracy",
    6: "relevant features",
    7: "projections",
}
QUESTION = (
    "La, Cao and Xu (2019) propose FCQR, a rough-set method that selects terms for text "
    "classification and also weighs pairs of terms that occur together. They make seven claims "
    "about its compression, speed and accuracy. We rebuilt the method from their prose and put "
    "the claims to the test."
)
ALGORITHMS = (
    "A rough-set reducer looks for a small set of terms, a reduct, whose presence or absence tells "
    "the classes of the training documents apart as well as the whole vocabulary does. QuickReduct "
    "builds one greedily, each time adding the term that settles the class of the most documents. "
    "Improved Quick Reduce (IQR) runs that search on a shortlist of the strongest single terms. "
    "Feature Co-occurrence Quick Reduction (FCQR) has three steps. It screens for terms that are "
    "heavy and even within one class and light elsewhere. It then adds pairs of terms that are "
    "correlated beyond chance, so that two common words can count together where neither would "
    "alone. Last, it runs QuickReduct over the terms and the pairs; choosing a pair selects both "
    "its terms. The other rivals search by entropy, by a discernibility matrix, or by a genetic "
    "algorithm."
)
GUESSES = (
    "FCQR and IQR are reconstructions: we had the paper's prose, but not its pseudo code, tables, "
    "figures or thresholds. We had to guess how many terms (n_candidates) and pairs pass the "
    "screening, the screening's threshold, the two thresholds for pairs, whether Equation 10 is "
    "meant as printed or as lift, and whether stop words are dropped and terms stemmed. A reading "
    "is one set of answers. Rather than pick one, we report all that we ran (Steegen et al. 2016; "
    "Simonsohn et al. 2020). We take QuickReduct for the paper's unnamed traditional method, and "
    "the reducers that it mentions elsewhere for the unnamed rivals of claims 5 and 6."
)
INTERVALS = (
    "Everything is fitted on training documents alone. An estimate is a mean over a corpus's data "
    "sets and the claim's classifiers, with an interval from the corrected resampled t over random "
    "splits (Nadeau and Bengio 2003)."
)
ENGINES = (
    "The paper does not describe the programs that it timed. Claims 2 and 3 are judged on a plain "
    "engine that follows the textbook algorithms, and their readings differ only in n_candidates. "
    "Our tuned engine selects the same terms and has no say. In claim 2 each rival is judged on "
    "the most documents that it was given, and the count of values read must agree with the clock."
)
STAND_INS = (
    "The paper's experts marked the truly relevant features, but their labels are private. Three "
    "things can stand in: opinion words (Hu and Liu 2004) in review sentences (Pang and Lee 2005), "
    "real columns among shuffled copies, and features planted in generated data."
)
TOGETHER = (
    "A verdict looks at one claim across all readings, but the authors ran one program. Their "
    "claims describe that program only if some reading bears them out together."
)
PAIRS = (
    "Pairs are what sets FCQR apart, so we ran it with and without them. Since pairs also change "
    "the length of the reduct, a fair test limits the number of terms. With budget=cut the search "
    "stops at the limit. With budget=fit, our own addition, the screening is narrowed until the "
    "whole reduct fits."
)
WHAT_A_VERDICT_MEANS = (
    "A verdict here is about a family of reconstructions, and not about the authors' program. "
    "Where a claim depends on the reading, it is neither confirmed nor refuted: the paper leaves "
    "out a setting that decides it. Where it is undecided, our splits could not tell, which is no "
    "evidence of a tie."
)
SIZE_AND_QUALITY = (
    "The paper compares reducers at whatever size each one stops. That mixes two questions: how "
    "good the chosen terms are, and how many are kept."
)
ADVICE = (
    "Whoever must choose a reducer should weigh claim 5 against claim 1, and against the "
    "comparisons at equal size. Likewise, a time belongs to a program and a corpus size as much as "
    "to an algorithm. The authors' code would settle most of what we had to guess."
)
LIMITS = [
    "The readings, sizes and splits were not registered in advance. We chose them with earlier "
    "results in view, and tuned the default reading on Reuters training documents.",
    "Claim 6 rests on stand-ins for the paper's expert labels, and their difficulty is our choice.",
    "The paper's six Reuters classes do not exist in Reuters-21578 (Lewis 1997), so we use "
    "single-topic subsets of it. These share documents, and count as one corpus.",
    "Readings are not a random sample of what the authors might have done, so a share of readings "
    "is no probability. Intervals are not corrected for the number of parts.",
    "Times come from one machine, and from samples small enough for the textbook algorithms. "
    "A time close to a claim's line may fall on its other side elsewhere. Claim 7 rests on the "
    "default reading alone.",
]
REFERENCES = [
    "Hu, M. and Liu, B. (2004). Mining and summarizing customer reviews. KDD.",
    "La, L., Cao, Q. and Xu, N. (2019). Dimensionality reduction by feature co-occurrence based "
    "rough set. International Journal of Performability Engineering 15(1), 307-316.",
    "Lewis, D. D. (1997). Reuters-21578, Distribution 1.0. For research use only.",
    "Nadeau, C. and Bengio, Y. (2003). Inference for the generalization error. Machine "
    "Learning 52.",
    "Pang, B. and Lee, L. (2005). Seeing stars. ACL.",
    "Simonsohn, U., Simmons, J. P. and Nelson, L. D. (2020). Specification curve analysis. Nature "
    "Human Behaviour 4.",
    "Steegen, S., Tuerlinckx, F., Gelman, A. and Vanpaemel, W. (2016). Increasing transparency "
    "through a multiverse analysis. Perspectives on Psychological Science 11.",
]
