website:
  sidebar:
    contents:
      - section: "Start"
        contents:
          - index.ipynb
          - model.ipynb
          - answer.ipynb
          - fitting.ipynb
          - reference.ipynb
          - glossary.ipynb
      - section: "Tutorials"
        contents:
          - tutorials/shop.ipynb
          - tutorials/documents.ipynb
          - tutorials/your_scorer.ipynb
      - section: "Concepts"
        contents:
          - section: "The pretrained model"
            contents:
              - lexicon/graph.ipynb
              - lexicon/lookup.ipynb
              - text/compounds.ipynb
              - text/definitions.ipynb
              - lexicon/heads.ipynb
              - models/pretrained/reader.ipynb
              - models/pretrained/disambiguation.ipynb
              - models/pretrained/resolver.ipynb
              - models/pretrained/features.ipynb
              - models/pretrained/predictor.ipynb
              - models/pretrained/candidates.ipynb
              - models/pretrained/ranking.ipynb
              - models/pretrained/evidence.ipynb
          - section: "Your own data"
            contents:
              - methods.ipynb
              - models/pretrained/user_layer.ipynb
              - models/pretrained/layers.ipynb
              - models/pretrained/fitted.ipynb
              - corpus/reader.ipynb
              - corpus/formats.ipynb
              - tables/reader.ipynb
              - tables/writer.ipynb
              - extraction/pipeline.ipynb
              - extraction/patterns.ipynb
          - section: "Taxonomies"
            contents:
              - taxonomy/graph.ipynb
              - taxonomy/classification/classifier.ipynb
              - taxonomy/classification/examples.ipynb
              - taxonomy/classification/features.ipynb
              - taxonomy/classification/knowledge.ipynb
              - taxonomy/classification/lexical.ipynb
              - taxonomy/classification/pretraining.ipynb
              - taxonomy/classification/ranker.ipynb
              - taxonomy/classification/training.ipynb
              - taxonomy/classification/tree.ipynb
              - taxonomy/induction.ipynb
              - taxonomy/formats.ipynb
              - taxonomy/html_page.ipynb
          - section: "Integrations"
            contents:
              - integrations/sklearn.ipynb
              - integrations/spacy.ipynb
          - section: "Command line"
            contents:
              - cli/answers.ipynb
              - cli/classify.ipynb
              - cli/taxonomy.ipynb
              - cli/extract.ipynb
              - cli/fit.ipynb
              - cli/evaluate.ipynb
              - cli/build.ipynb
              - cli/cache.ipynb
              - cli/common.ipynb
              - cli/dataset.ipynb
              - cli/download.ipynb
              - cli/main.ipynb
          - section: "Quality and speed"
            contents:
              - analysis/bundled_quality.ipynb
              - analysis/source_quality.ipynb
              - analysis/results.ipynb
              - analysis/tracks.ipynb
              - analysis/own_text.ipynb
              - analysis/taxonomy_quality.ipynb
              - analysis/induction_quality.ipynb
              - extraction/quality.ipynb
              - analysis/speed.ipynb
              - analysis/speed_wide.ipynb
              - extraction/speed.ipynb
              - analysis/reader_trials.ipynb
      - section: "Lee et al.: order embeddings"
        contents:
          - datasets/positives.ipynb
          - datasets/negatives.ipynb
          - datasets/splits.ipynb
          - datasets/builder.ipynb
          - datasets/published.ipynb
          - datasets/annotation.ipynb
          - models/order/embedding.ipynb
          - models/order/training.ipynb
          - analysis/order_trials.ipynb
          - analysis/order_settings.ipynb
          - analysis/order_results.ipynb
          - analysis/order_english.ipynb
          - analysis/order_geometry.ipynb
      - section: "Yu et al.: ComHyper"
        contents:
          - models/hearst.ipynb
          - analysis/pattern_results.ipynb
          - analysis/oop.ipynb
          - models/distributional.ipynb
          - models/comhyper/term_contexts.ipynb
          - models/comhyper/context_encoders.ipynb
          - models/comhyper/distributional_model.ipynb
          - models/comhyper/scorer.ipynb
          - analysis/comhyper_results.ipynb
          - models/comhyper/attention.ipynb
          - analysis/attention.ipynb
      - section: "Internals"
        contents:
          - architecture.ipynb
          - package.ipynb
          - queries.ipynb
          - registry.ipynb
          - regression.ipynb
          - resources.ipynb
          - section: "Building the pretrained model"
            contents:
              - lexicon/wordnet.ipynb
              - lexicon/wordnet_senses.ipynb
              - models/pretrained/build/term_lists.ipynb
              - models/pretrained/build/backbone.ipynb
              - models/pretrained/build/sources.ipynb
              - models/pretrained/build/examples.ipynb
              - models/pretrained/build/reader_training.ipynb
              - models/pretrained/build/enrichment.ipynb
              - models/pretrained/build/calibrator.ipynb
              - models/pretrained/build/pipeline.ipynb
              - models/pretrained/bundled.ipynb
              - models/pretrained/user/domain.ipynb
              - models/pretrained/user/glossary.ipynb
              - lexicon/cognates.ipynb
              - lexicon/pair_counts.ipynb
              - lexicon/term_table.ipynb
          - section: "The ranker"
            contents:
              - models/ranking/bi_encoder.ipynb
              - models/ranking/bi_encoder_training.ipynb
              - models/ranking/candidates.ipynb
              - models/ranking/features.ipynb
              - models/ranking/reranker.ipynb
              - models/ranking/reranker_training.ipynb
          - section: "What methods share"
            contents:
              - models/scorer.ipynb
              - models/predictor.ipynb
              - models/calibration.ipynb
              - models/default_vectors.ipynb
              - models/encoder/conversion.ipynb
              - models/encoder/pooling.ipynb
              - models/encoder/vector_cache.ipynb
              - models/training.ipynb
              - models/training_data.ipynb
              - models/transformer.ipynb
              - models/validation.ipynb
              - models/vector_files.ipynb
              - models/vectors.ipynb
          - section: "Text, tables and corpora"
            contents:
              - text/decoding.ipynb
              - text/morphology.ipynb
              - text/sentences.ipynb
              - text/terms.ipynb
              - tables/columns.ipynb
              - tables/delimited.ipynb
              - tables/layout.ipynb
              - tables/pairs.ipynb
              - tables/source.ipynb
              - tables/values.ipynb
              - corpus/contexts.ipynb
              - corpus/cooccurrence.ipynb
              - corpus/fasttext_training.ipynb
              - corpus/language.ipynb
              - corpus/pages.ipynb
              - corpus/parallel.ipynb
              - corpus/references.ipynb
          - section: "Extraction"
            contents:
              - extraction/clauses.ipynb
              - extraction/cues.ipynb
              - extraction/grammars.ipynb
              - extraction/matcher.ipynb
              - extraction/noun_phrases.ipynb
              - extraction/statistics.ipynb
              - extraction/tagging.ipynb
          - section: "Taxonomies"
            contents:
              - taxonomy/candidate_edges.ipynb
              - taxonomy/edges.ipynb
              - taxonomy/heads.ipynb
              - taxonomy/names.ipynb
              - taxonomy/outlines.ipynb
              - taxonomy/rdf.ipynb
              - taxonomy/senses.ipynb
              - taxonomy/svg.ipynb
          - section: "Evaluation"
            contents:
              - evaluation/benchmarks.ipynb
              - evaluation/datasets.ipynb
              - evaluation/discovery.ipynb
              - evaluation/metrics.ipynb
              - evaluation/reports.ipynb
              - evaluation/taxonomies.ipynb
          - section: "Utilities"
            contents:
              - utils/arrays.ipynb
              - utils/cache.ipynb
              - utils/errors.ipynb
              - utils/eviction.ipynb
              - utils/metrics.ipynb
              - utils/migrations.ipynb
              - utils/old_models.ipynb
              - utils/paths.ipynb
              - utils/plotting.ipynb
              - utils/serialization.ipynb
              - utils/sparse_relation.ipynb
              - utils/temporary.ipynb
              - utils/vocabulary.ipynb
