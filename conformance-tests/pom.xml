<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.mpitck</groupId>
    <artifactId>mpi-tck</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>mpi-tck-conformance-tests</artifactId>
  <name>mpi-tck conformance tests</name>
  <description>The conformance tests, a package an area.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.mpitck</groupId>
      <artifactId>mpi-tck-harness</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.mpitck</groupId>
      <artifactId>mpi-tck-reference</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- A constant for each rule, so that a test cannot name a rule that does not exist. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>rule-constants</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>java</executable>
              <arguments>
                <argument>-classpath</argument>
                <classpath/>
                <argument>io.github.mpitck.harness.catalogue.RuleConstants</argument>
                <argument>io.github.mpitck.conformance</argument>
                <argument>${project.build.directory}/generated-sources/rules</argument>
              </arguments>
              <sourceRoot>${project.build.directory}/generated-sources/rules</sourceRoot>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Mutates the reference, with the conformance tests as the only killers. See CONTRIBUTING.md. -->
    <profile>
      <id>pit</id>
      <properties>
        <pit.classes>io.github.mpitck.reference.matching.*,io.github.mpitck.reference.engine.*,io.github.mpitck.reference.request.*,io.github.mpitck.reference.binding.Request*,io.github.mpitck.reference.datatype.*</pit.classes>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <executions>
              <execution>
                <phase>process-test-classes</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
                <configuration>
                  <crossModule>true</crossModule>
                  <targetClasses>${pit.classes}</targetClasses>
                  <targetTests>io.github.mpitck.conformance.Killers</targetTests>
                  <outputFormats>HTML,CSV</outputFormats>
                  <threads>2</threads>
                  <timeoutConstant>2500</timeoutConstant>
                  <!-- On a Maven that runs on JDK 17, PIT finds no test and would pass. -->
                  <mutationThreshold>1</mutationThreshold>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
