# Copy to .gitlab-ci.yml in the repository of an MPI library that has the kit as the submodule
# mpi-tck, and its known violations in known-violations.yaml.
mpi-conformance:
  image: maven:3-eclipse-temurin-25
  # GitLab numbers the copies from 1, as --shard does.
  parallel: 2
  variables:
    GIT_SUBMODULE_STRATEGY: recursive
    MAVEN_OPTS: -Dmaven.repo.local=$CI_PROJECT_DIR/.m2
  cache:
    key: mpi-tck
    paths: [.m2]
  before_script:
    - apt-get update -qq && apt-get install -qq -y build-essential gfortran python3
    - ./configure --prefix="$PWD/install"
    - make -j"$(nproc)" install
  script:
    - mpi-tck/mpi-tck run --mpi install --expect known-violations.yaml --out "results/$CI_NODE_INDEX"
      --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL"
  artifacts:
    when: always
    paths: [results]
    reports:
      junit: results/*/junit.xml
