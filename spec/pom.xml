<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.mpitck</groupId>
    <artifactId>mpi-tck</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>mpi-tck-spec</artifactId>
  <name>mpi-tck API and rules</name>
  <description>The MPI API in Java, the adapter SPI and the rule files.</description>

  <properties>
    <doclint>all,-missing</doclint>
  </properties>
</project>
