<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.mpitck</groupId>
    <artifactId>mpi-tck</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>mpi-tck-junit</artifactId>
  <name>mpi-tck for JUnit</name>
  <description>Runs the kit as tests of the JUnit Platform.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.mpitck</groupId>
      <artifactId>mpi-tck-runner</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-engine</artifactId>
    </dependency>
  </dependencies>
</project>
